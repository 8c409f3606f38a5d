"""ReadPgn and WritePgn beside python-chess, ply for ply, on every public PGN file."""

import io
import json
import random
import re

import chess
import chess.pgn
import chess.variant
import pytest
from pgn_server import PgnServer, public_games

FOLDER = public_games()
FILES = sorted(FOLDER.glob("*/*.pgn")) if FOLDER else [pytest.param(None, marks=pytest.mark.skip("no test data"))]
RESULTS = {"1-0": "OUTCOME_WHITE_WINS", "0-1": "OUTCOME_BLACK_WINS", "1/2-1/2": "OUTCOME_DRAW"}


@pytest.fixture(scope="module")
def pgn_server():
    with PgnServer() as server:
        yield server


def their_games(text):
    file = io.StringIO(text)
    return list(iter(lambda: chess.pgn.read_game(file), None))


def words(comments):
    return re.sub(r"\[%clk\s[^]]*]", " ", " ".join(comments)).split()


def their_line(node, board):
    """The plies from `node` on."""
    plies, is_first = [], True
    while node:
        rivals = node.parent.variations[1:] if not is_first or node.parent.variations[0] is node else []
        variations = [(words(rival.starting_comments), their_line(rival, board.copy(stack=False))) for rival in rivals]
        uci, san = board.uci(node.move), board.san_and_push(node.move)
        # python-chess misses a clock that is wrapped over two lines.
        node.comments = [" ".join(comment.split()) for comment in node.comments]
        clock = node.clock()
        clock_ms = None if clock is None else round(clock * 1000)
        score = node.eval()
        evaluation = score and (score.white().score(), score.white().mate())
        plies.append((uci, san, board.fen(), node.nags, clock_ms, evaluation, words(node.comments), variations))
        node, is_first = node.next(), False
    return plies


def our_line(plies):
    return [
        (
            ply["move"]["uci"],
            ply["move"]["san"],
            ply["fen"],
            set(ply["nags"]),
            ply.get("clockMs"),
            (evaluation := ply.get("evaluation")) and (evaluation.get("centipawns"), evaluation.get("mate")),
            " ".join(ply["comments"]).split(),
            [(" ".join(each["comments"]).split(), our_line(each["plies"])) for each in ply["variations"]],
        )
        for ply in plies
    ]


def slim(plies):
    """Only what WritePgn needs, so that the longest game fits in a request."""
    return [
        {name: value for name, value in ply.items() if value != [] and name not in ("fen", "side", "moveNumber")}
        | {"move": {"uci": ply["move"]["uci"]}}
        for ply in plies
    ]


def assert_same_game(ours, theirs):
    board = theirs.board()
    assert ours["startFen"] == board.fen()
    assert " ".join(ours["comments"]).split() == words(theirs.comments)
    assert our_line(ours["plies"]) == their_line(theirs.next(), board)
    assert ours["fen"] == board.fen()
    assert ours["result"] == RESULTS.get(theirs.headers["Result"], "OUTCOME_ONGOING")
    assert (ours["state"].get("ending") == "ENDING_CHECKMATE") == board.is_checkmate()


def write(server, request):
    return server.call("write-pgn", json.dumps(request).encode(), "application/json")["pgn"]


@pytest.mark.parametrize("path", FILES, ids=lambda path: path and path.name)
def test_a_file_is_read_and_written_as_python_chess_reads_it(pgn_server, path):
    answers = pgn_server.call("read-pgn?allowNullMoves=true", path.read_bytes())
    text = path.read_text(encoding="utf-8")
    # python-chess takes a result after an empty line for another game, and misreads a backslash that ends a tag.
    text = re.sub(r"(?<!])\n\n1-0", " 1-0", text).replace('\\"]', '\\\\"]')
    for ours, theirs in zip(answers, their_games(text), strict=True):
        cause = ours.get("error", {}).get("cause")
        # python-chess lets a side pass out of check.
        if cause == "NULL_MOVE":
            assert chess.Board(ours["fen"]).is_check()
            continue
        assert bool(cause) == bool(theirs.errors)
        tags = {tag["name"]: tag["value"] for tag in ours["tags"] if tag["name"] != "Result"}
        assert tags == {name: theirs.headers[name] for name in tags}
        assert_same_game(ours, theirs)

        [written] = their_games(write(pgn_server, {"game": ours | {"error": None, "plies": slim(ours["plies"])}}))
        assert not written.errors
        # An unfinished result is written as the board has it.
        by_board = {"result": ours["state"]["outcome"]} if ours["result"] == "OUTCOME_ONGOING" else {}
        assert_same_game(ours | by_board, written)


def test_python_chess_finds_no_text_outside_its_tag_or_comment(pgn_server):
    text = '"]\n[Black "x"]\n\n} 1... e5 1-0 {\n% ; \\'
    plies = [{"move": {"uci": "e2e4"}, "comments": [text]}, {"move": {"uci": "c7c5"}}]
    game = {"startFen": "startpos", "tags": [{"name": "White", "value": text}], "plies": plies}
    [theirs] = their_games(write(pgn_server, {"game": game}))
    assert [move.uci() for move in theirs.mainline_moves()] == ["e2e4", "c7c5"]
    assert (theirs.headers["Black"], theirs.headers["Result"], theirs.errors) == ("?", "*", [])
    assert words(theirs.next().comments) == text.replace("}", ")").split()


@pytest.mark.parametrize(
    "name", ["Crazyhouse", "Atomic", "Antichess", "Horde", "King of the Hill", "Three-check", "Racing Kings"]
)
def test_random_games_of_a_variant_pass_both_ways(pgn_server, name):
    dice = random.Random(name)
    for _ in range(20):
        board = chess.variant.find_variant(name)()
        while not board.is_game_over() and board.ply() < 150:
            board.push(dice.choice(sorted(board.legal_moves, key=chess.Move.uci)))
        theirs = chess.pgn.Game.from_board(board)
        [ours] = pgn_server.call("read-pgn?strict=true", str(theirs).encode())
        assert (ours.get("error"), ours["remarks"], ours["fen"]) == (None, [], board.fen())
        assert our_line(ours["plies"]) == their_line(theirs.next(), theirs.board())

        [written] = their_games(write(pgn_server, {"game": ours}))
        assert not written.errors
        assert (type(written.board()), written.end().board().fen()) == (type(board), board.fen())
