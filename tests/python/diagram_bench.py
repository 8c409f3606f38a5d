"""Times RenderBoard, through the wire, beside python-chess's SVG in this process.

Both draw the same positions from their FENs, with coordinates, the last move, any check and an arrow.
h2load asks for one picture at a time over HTTP/1.1 on loopback, so Arbiter's time is the whole round
trip, the client's share included. Needs h2load (Debian: nghttp2-client) and python-chess.
"""

import argparse
import random
import re
import statistics
import subprocess
import time
import urllib.parse
from collections.abc import Iterator

import chess
import chess.svg
from processes import Server

POSITIONS = 500
PASSES = 20  # Arbiter draws each position this often in a round, or the round would be too short to time.
Scene = tuple[str, chess.Move]


def scenes() -> Iterator[Scene]:
    """The positions of seeded random games, each with the move that led to it."""
    chance = random.Random(1)
    board = chess.Board()
    for _ in range(POSITIONS):
        if board.is_game_over() or board.ply() == 80:
            board.reset()
        board.push(chance.choice(list(board.legal_moves)))
        yield board.fen(), board.peek()


def python_chess(work: list[Scene]) -> tuple[float, float]:
    """Seconds and bytes for each picture."""
    size, start = 0, time.process_time()
    for fen, move in work:
        board = chess.Board(fen)
        check = board.king(board.turn) if board.is_check() else None
        arrows = [(move.from_square, move.to_square)]
        size += len(chess.svg.board(board, lastmove=move, check=check, arrows=arrows))
    return (time.process_time() - start) / len(work), size / len(work)


def arbiter(address: str, work: list[Scene]) -> tuple[float, float]:
    """Seconds and bytes for each picture."""
    queries = (urllib.parse.urlencode({"fen": fen, "lastMove": move, "arrows": move}) for fen, move in work)
    urls = "\n".join(f"http://{address}/v1/board.svg?{query}" for query in queries)
    count = len(work) * PASSES
    command = ["h2load", "--h1", "--clients=1", f"--requests={count}", "--input-file=-"]
    report = subprocess.run(command, input=urls, capture_output=True, text=True, check=True, timeout=60).stdout
    figures = re.search(rf"([\d.]+) req/s.*status codes: {count} 2xx.*\((\d+)\) data", report, re.DOTALL)
    if not figures:
        raise SystemExit(f"Not every picture was drawn:\n{report}")
    return 1 / float(figures[1]), int(figures[2]) / count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    work = list(scenes())
    with Server() as server:
        rounds = [(python_chess(work), arbiter(server.address, work)) for _ in range(options.rounds)]
    names = (f"python-chess {chess.__version__}, CPU time", "Arbiter, round trip")
    for name, results in zip(names, zip(*rounds, strict=True), strict=True):
        median = statistics.median(seconds for seconds, _ in results)
        print(f"{name:32}{median * 1e6:7.0f} us {results[0][1]:7.0f} bytes")
    ratios = [theirs[0] / ours[0] for theirs, ours in rounds]
    print(f"Arbiter is {statistics.median(ratios):.0f}x as fast (rounds: {min(ratios):.0f}x to {max(ratios):.0f}x)")


if __name__ == "__main__":
    main()
