"""What docs/migrating.md says of python-chess, held against that library and a real server."""

import json
import random
import re
from contextlib import closing
from http.client import HTTPConnection

import chess
import chess.pgn
import chess.svg
import pytest
from processes import ROOT, Server

PAGE = ROOT / "docs" / "migrating.md"
SHUFFLE = ["g1f3", "g8f6", "f3g1", "f6g8"]


@pytest.fixture(scope="module")
def ask():
    def ask(call, board, **fields):
        game = {"fen": board.root().fen(), "moves": [move.uci() for move in board.move_stack]}
        connection.request("POST", f"/v1/{call}", json.dumps(game | fields))
        return json.load(connection.getresponse())

    with Server() as server, closing(HTTPConnection(server.address, timeout=30)) as connection:
        yield ask


def played(moves, fen=chess.STARTING_FEN):
    board = chess.Board(fen)
    for move in moves:
        board.push_uci(move)
    return board


def boards():
    choices = random.Random(1)
    for _ in range(3):
        board = chess.Board()
        while not board.is_game_over():
            board.push(choices.choice(list(board.legal_moves)))
            yield board
    yield from (played((SHUFFLE * 4)[:count]) for count in range(16))
    yield from (chess.Board(f"4k3/8/8/8/8/8/8/R3K3 w Q - {clock} 90") for clock in (98, 99, 100, 149))
    yield played(["e2e4", "a7a6", "e4e5", "d7d5"])


def test_every_name_in_the_python_column_exists():
    cells = [line.split("|")[2] for line in PAGE.read_text(encoding="utf-8").splitlines() if line.startswith("|")]
    names = re.findall(r"`([\w.]+)", " ".join(cells))
    assert len(names) > 50
    owners = {"chess": chess, "Board": chess.Board, "Game": chess.pgn.Game()}
    for name in names:
        first, *rest = name.split(".")
        found = owners[first] if first in owners else getattr(chess.Board(), first)
        for part in rest:
            found = getattr(found, part)


def test_the_state_and_the_moves_are_those_of_the_tables(ask):
    for board in boards():
        answer = ask("legal-moves", board)
        state = answer["state"]
        assert answer["fen"] == board.fen()
        assert state["inCheck"] == board.is_check()
        assert sorted(state["checkers"]) == sorted(map(chess.square_name, board.checkers()))
        assert (state["occurrences"] >= 3) == board.is_repetition()
        if state.get("ending") != "ENDING_DEAD_POSITION":
            assert state["gameOver"] == board.is_game_over()
        if state["gameOver"]:
            continue
        assert bool(state["drawClaims"]) == board.can_claim_draw()
        assert (state["halfmoveClock"] >= 100) == board.is_fifty_moves()
        marks = ("captured", "enPassantCapture", "castling")
        ours = {(m["uci"], m["san"], m["givesCheck"], *(mark in m for mark in marks)) for m in answer["legalMoves"]}
        tests = (board.gives_check, board.is_capture, board.is_en_passant, board.is_castling)
        assert ours == {(move.uci(), board.san(move), *(test(move) for test in tests)) for move in board.legal_moves}


@pytest.mark.parametrize(
    ("text", "theirs", "ours"),
    [
        ("Nd4", chess.IllegalMoveError, "ILLEGAL_MOVE"),
        ("Nd2", chess.AmbiguousMoveError, "AMBIGUOUS_MOVE"),
        ("hello", chess.InvalidMoveError, "UNREADABLE_MOVE"),
    ],
)
def test_each_exception_has_its_reason(ask, text, theirs, ours):
    board = chess.Board("4k3/7p/8/8/8/8/8/1N2KN2 w - - 0 1")
    with pytest.raises(theirs):
        board.parse_san(text)
    assert ask("apply-move", board, move=text)["error"]["reason"] == ours


def test_the_differences_are_real(ask):
    fivefold = played(SHUFFLE * 4)
    assert fivefold.parse_san("e4") and ask("apply-move", fivefold, move="e4")["error"]["reason"] == "GAME_OVER"
    assert "error" not in ask("apply-move", fivefold, move="e4", drawPolicy="claims_only")
    assert ask("game-status", played(SHUFFLE * 2), drawPolicy="automatic")["state"]["gameOver"]

    wall = chess.Board("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1")
    assert not wall.is_game_over() and ask("game-status", wall)["state"]["ending"] == "ENDING_DEAD_POSITION"

    nine_pawns = chess.Board("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1")
    assert not nine_pawns.is_valid() and ask("legal-moves", nine_pawns)["legalMoves"]

    start = chess.Board()
    assert start.parse_san("--") == chess.Move.null() and "error" in ask("apply-move", start, move="--")
