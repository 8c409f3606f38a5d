"""Measures ReadPgn through the wire: its speed beside python-chess, and what a 32 MiB upload costs the server.

    ARBITER_TEST_DATA=... python tests/python/pgn_bench.py

Memory and processor time are read from /proc, so it needs Linux.
"""

import io
import json
import re
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import chess.pgn
from pgn_server import PGN, PgnServer, public_games

MIB = 1 << 20
CHECK = "read-pgn?omitPlies=true"


class PlyCounter(chess.pgn.BaseVisitor[int]):
    """The quickest way for python-chess to check a game: it plays the moves and builds no tree."""

    plies = 0

    def visit_move(self, board: chess.Board, move: chess.Move) -> None:
        self.plies += 1

    def result(self) -> int:
        return self.plies


def clocks(server: PgnServer) -> tuple[float, float]:
    """The wall clock, and the processor time of this script and the server together."""
    return time.perf_counter(), time.process_time() + server.cpu_seconds()


def timed(server: PgnServer, work: Callable[[], object]) -> tuple[float, float]:
    before = clocks(server)
    work()
    after = clocks(server)
    return after[0] - before[0], after[1] - before[1]


def check(server: PgnServer, file: bytes) -> tuple[float, float]:
    """The times from connecting to the answer's last byte."""
    return timed(server, lambda: server.send(CHECK, file).read())


def count_plies(file: bytes) -> int:
    text, plies = io.StringIO(file.decode()), 0
    while (count := chess.pgn.read_game(text, Visitor=PlyCounter)) is not None:
        plies += count
    return plies


def race(server: PgnServer, path: Path) -> None:
    file = (path.read_bytes() + b"\n\n") * 3
    if sum(game["plyCount"] for game in server.call(CHECK, file)) != count_plies(file):
        sys.exit(f"{path.name}: the two do not count the same plies")
    rounds = [(check(server, file), timed(server, lambda: count_plies(file))) for _ in range(5)]
    wall, processor = (median(theirs[clock] / ours[clock] for ours, theirs in rounds) for clock in (0, 1))
    print(f"{path.name}: {wall:.0f}x python-chess by the wall clock, {processor:.0f}x by processor time")


def mebibytes(server: PgnServer, name: str) -> float:
    status = Path(f"/proc/{server.child.pid}/status").read_text()
    return int(re.findall(rf"{name}:\s*(\d+)", status)[0]) / 1024


def slow_reader(title: str, query: str, body: bytes, content_type: str) -> None:
    """Uploads, reads the answer at a trickle while another caller is timed, and then reads the rest."""
    with PgnServer() as server:
        before, waits = mebibytes(server, "VmRSS"), []
        response = server.send(f"read-pgn?{query}", body, content_type)
        if response.status != 200:
            sys.exit(response.read().decode())
        for _ in range(100):
            response.read(64 << 10)
            start = time.perf_counter()
            server.call("legal-moves", b'{"fen": "startpos"}', "application/json")
            waits.append(time.perf_counter() - start)
            time.sleep(0.02)
        while response.read(MIB):
            pass
        added = mebibytes(server, "VmHWM") - before
    print(f"{len(body) / MIB:.1f} MiB {title}: +{added:.0f} MiB at most; another call {median(waits) * 1000:.2f} ms")


def main() -> None:
    folder = (public_games() or sys.exit("Set ARBITER_TEST_DATA.")) / "lichess-twic"
    twic = folder / "twic1599_1000k.pgn"
    games = twic.read_bytes() + b"\n"
    with PgnServer() as server:
        race(server, twic)
        race(server, folder / "lichess_db_1000k.pgn")
        for copies in (2, 8, 32):
            seconds = median(check(server, games * copies)[1] for _ in range(3))
            print(f"{copies} MB: {seconds * 1000 / copies:.1f} ms of processor time for each")
    slow_reader("as the body", "", games * 33, PGN)
    slow_reader("in windows-1252", "encoding=windows-1252", games.replace(b"Tashkent", b"T\xe1shkent") * 33, PGN)
    slow_reader("in JSON", "", json.dumps({"pgn": games.decode() * 31}).encode(), "application/json")


if __name__ == "__main__":
    main()
