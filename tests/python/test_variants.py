"""Seeded random games of the seven other games, carried on by `resume`, ply by ply beside python-chess."""

import json
import random

import chess.variant
import pytest
from pgn_server import PgnServer

BOARDS = {
    "crazyhouse": chess.variant.CrazyhouseBoard,
    "atomic": chess.variant.AtomicBoard,
    "antichess": chess.variant.AntichessBoard,
    "horde": chess.variant.HordeBoard,
    "king_of_the_hill": chess.variant.KingOfTheHillBoard,
    "three_check": chess.variant.ThreeCheckBoard,
    "racing_kings": chess.variant.RacingKingsBoard,
}
OUTCOMES = {"1-0": "WHITE_WINS", "0-1": "BLACK_WINS", "1/2-1/2": "DRAW", "*": "ONGOING"}


@pytest.fixture(scope="module")
def call():
    with PgnServer() as server:
        yield lambda name, request: server.call(name, json.dumps(request).encode(), "application/json")


@pytest.mark.parametrize("variant", BOARDS)
def test_random_games_agree_with_python_chess(call, variant):
    chooser = random.Random(variant)
    for _ in range(4):
        board = BOARDS[variant]()
        resume = {"fen": "startpos", "variant": variant}
        assert call("start-position", {"variant": variant})["fen"] == board.fen()
        while not board.is_game_over() and board.ply() < 160:
            move = chooser.choice(list(board.legal_moves))
            answer = call("apply-move", {**resume, "move": board.san(move), "strict": True, "includeReplies": True})
            before = board.copy(stack=False)
            board.push(move)
            resume, state = answer["resume"], answer["state"]

            assert (answer["fen"], answer["move"]["uci"]) == (board.fen(), move.uci())
            assert state["outcome"] == "OUTCOME_" + OUTCOMES[board.result()]
            assert state["inCheck"] == board.is_check()
            assert board.is_repetition(state["occurrences"]) and not board.is_repetition(state["occurrences"] + 1)
            if not board.is_game_over():
                replies = {(each["uci"], each["san"]) for each in answer["replies"]["legalMoves"]}
                assert replies == {(each.uci(), board.san(each)) for each in board.legal_moves}
            if variant == "atomic" and before.is_capture(move) and not before.is_en_passant(move):
                gone = chess.SquareSet(before.occupied & ~board.occupied) - [move.from_square]
                assert answer["move"]["explosion"]["squares"] == [chess.square_name(square) for square in gone]
