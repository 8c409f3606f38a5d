"""The REST gateway, held to its OpenAPI document and to Google's reading of proto3 JSON."""

import json
import random
import urllib.error

import chess
import pytest
from google.protobuf import descriptor_pb2, descriptor_pool, json_format, message_factory
from openapi_spec_validator import validate
from processes import ROOT, fetch, run

ANNOTATED_GAME = '[White "A \\"B\\""]\n\n{start} 1. e4 $1 {[%clk 0:01:00.5] ok} (1. d4 d5) 1... nf6 1-0\n\n1. Ke2 *'


@pytest.fixture(scope="module")
def message_class(tmp_path_factory):
    image = tmp_path_factory.mktemp("proto") / "image.binpb"
    run("buf", "build", ROOT / "proto", "--as-file-descriptor-set", "-o", image)
    pool = descriptor_pool.DescriptorPool()
    for file in descriptor_pb2.FileDescriptorSet.FromString(image.read_bytes()).file:
        pool.Add(file)
    return lambda name: message_factory.GetMessageClass(pool.FindMessageTypeByName(f"arbiter.v1.{name}"))


def requests():
    """Calls about seeded random games, good and bad."""
    chance = random.Random(1)
    yield "start-position", {"number": 7}
    yield "read-pgn", {"pgn": ANNOTATED_GAME}
    yield "validate-fen", {"fen": "P7/8 x"}
    for plies in range(0, 300, 12):
        board = chess.Board()
        while board.ply() < plies and not board.is_game_over():
            board.push(chance.choice(list(board.legal_moves)))
        game = {"fen": "start", "moves": [move.uci() for move in board.move_stack], "notationLanguage": "de"}
        move = chance.choice([each.uci() for each in board.pseudo_legal_moves] + ["a1a1"])
        yield "legal-moves", game
        yield "apply-move", game | {"move": move, "includeReplies": True}
        yield "game-status", game | {"includeHistory": True}
        yield "batch", {"calls": [{"legalMoves": game}, {"applyMove": game | {"move": move}}, {}]}
        yield "validate-fen", {"fen": board.epd()}
        yield "adjudicate", game | {"event": "timeout", "player": "white"}
        yield "explain-position", game
        yield "explain-move", game | {"move": move}
        yield "write-pgn", {"fen": "startpos", "moves": game["moves"]}


def test_googles_parser_takes_every_answer_and_writes_the_same_back(server, message_class):
    answered = set()
    for call, request in requests():
        try:
            name = call.title().replace("-", "") + "Response"
            answer = json.loads(fetch(f"{server.url}/v1/{call}", json.dumps(request)))
        except urllib.error.HTTPError as refusal:
            name, answer = "ErrorDetail", json.load(refusal)["error"]
        for each in answer if isinstance(answer, list) else [answer]:
            parsed = json_format.Parse(json.dumps(each), message_class(name)())
            assert json_format.MessageToDict(parsed, always_print_fields_with_no_presence=True) == each
        answered.add(name)
    assert len(answered) == 12, answered


def test_the_openapi_document_is_valid(server):
    validate(json.loads(fetch(f"{server.url}/openapi.json")))


def test_schemathesis_finds_no_server_error_and_no_answer_outside_the_schema(server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    options = ["--checks", checks, "--phases", "examples,coverage,fuzzing", "--max-examples", "25", "--seed", "1"]
    run("schemathesis", "run", f"{server.url}/openapi.json", *options)
