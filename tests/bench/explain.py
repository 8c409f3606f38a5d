"""The server's CPU time for each explain call, beside LegalMoves, on the positions of real games.

Usage: python tests/bench/explain.py target/release/arbiter-server
Needs Linux, h2load, python-chess and ARBITER_TEST_DATA.
"""

import json
import os
import random
import struct
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median
from urllib.parse import urlencode

import chess.pgn

CALLS = {
    "legal-moves": "LegalMoves",
    "explain-position": "ExplainPosition",
    "explain-move": "ExplainMove",
}
FIELD_NUMBERS = {"fen": 1, "move": 7}
ROUNDS = 5

Request = dict[str, str]


def real_turns() -> list[Request]:
    """2,000 positions from games by masters and amateurs, each with the move played."""
    turns = []
    for name in ["twic1599_1000k.pgn", "lichess_db_1000k.pgn"]:
        path = Path(os.environ["ARBITER_TEST_DATA"], "pgn/lichess-twic", name)
        with path.open(errors="replace") as file:
            for game in filter(None, (chess.pgn.read_game(file) for _ in range(40))):
                board = game.board()
                for move in game.mainline_moves():
                    turns.append({"fen": board.fen(), "move": move.uci()})
                    board.push(move)
    return random.Random(1).sample(turns, 2000)


def h2load(count: int, *arguments: str) -> int:
    command = ["h2load", "-n", str(count), "-c", "4", *arguments]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    if f"{count} 2xx" not in report:
        sys.exit(report)
    return count


def rest(url: str, call: str, requests: list[Request], file: Path) -> int:
    file.write_text("".join(f"{url}/v1/{call}?{urlencode(each)}\n" for each in requests))
    return h2load(16_000, "--h1", "-i", str(file))


def grpc(url: str, call: str, requests: list[Request], file: Path) -> int:
    """h2load sends one body in a run, so this takes twenty positions in turn."""
    count = 0
    for request in requests[:20]:
        # Each field is a string of under 128 bytes: a tag, a length, the text.
        message = b"".join(
            bytes([FIELD_NUMBERS[name] << 3 | 2, len(text)]) + text.encode() for name, text in request.items()
        )
        file.write_bytes(struct.pack(">BI", 0, len(message)) + message)
        headers = ["-H", "content-type: application/grpc", "-H", "te: trailers"]
        count += h2load(1600, "-m", "32", "-d", str(file), *headers, f"{url}/arbiter.v1.RulesService/{CALLS[call]}")
    return count


def cpu_microseconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1000


def compare(wire: Callable[[str, str, list[Request], Path], int], url: str, pid: int, turns: list[Request]) -> None:
    times: dict[str, list[float]] = {call: [] for call in CALLS}
    positions = [{"fen": turn["fen"]} for turn in turns]
    with tempfile.NamedTemporaryFile() as file:
        for call in list(CALLS) * ROUNDS:
            before = cpu_microseconds(pid)
            count = wire(url, call, turns if call == "explain-move" else positions, Path(file.name))
            times[call].append((cpu_microseconds(pid) - before) / count)
    for call, each in times.items():
        ratio = median(ours / base for ours, base in zip(each, times["legal-moves"], strict=True))
        print(f"{wire.__name__:5} {call:17} {median(each):5.1f} µs  {ratio:.2f}x")


def main() -> None:
    turns = real_turns()
    command = [sys.argv[1], "--workers", "1", "--listen", "127.0.0.1:0", "--metrics-listen", "127.0.0.1:0"]
    with subprocess.Popen(command, env={"ARBITER_LOG_FORMAT": "json"}, stderr=subprocess.PIPE, text=True) as server:
        try:
            address = next(json.loads(line)["address"] for line in server.stderr or [] if '"listening"' in line)
            for wire in (rest, grpc):
                compare(wire, f"http://{address}", server.pid, turns)
        finally:
            server.kill()


if __name__ == "__main__":
    main()
