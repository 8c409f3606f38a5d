"""Prints the CPU time and peak memory of one replica, set up as the chart does, under each kind of load."""

import re
import resource
import tempfile
from pathlib import Path

from processes import BIN_DIR, Process, Server

GAME = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 {The closed Spanish.} 1-0\n\n"


def loads(pgn: Path) -> dict[str, list[str]]:
    """`players` plays whole games through the Rust client, as fast as it is answered."""
    players = [str(BIN_DIR / "players"), "{url}"]
    upload = ["-d", str(pgn), "-H", "content-type: application/x-chess-pgn", "{url}/v1/read-pgn?omitPlies=true"]
    return {
        "one gRPC call at a time": [*players, "1", "10"],
        "64 gRPC calls at once": [*players, "64", "10"],
        "10,000 connections": ["h2load", "-c10000", "-n50000", "--rps=0.5", "{url}/v1/legal-moves?fen=startpos"],
        "four PGN files of 31 MiB at once": ["h2load", "--h1", "-c4", "-n4", *upload],
    }


def peak_mib(server: Server) -> float:
    (kib,) = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.child.pid}/status").read_text())
    return int(kib) / 1024


def measure(command: list[str]) -> str:
    with Server({"ARBITER_WORKERS": "2"}) as server:
        with Process(*(word.replace("{url}", server.url) for word in command)) as load:
            load.finish()
        assert server.total('arbiter_refusals_total{reason="OVERLOADED"}') == 0
        calls = server.grpc_calls() + server.rest_calls()
        micros = server.cpu_seconds() / calls * 1e6
        return f"{calls:.0f} calls, {micros:.0f} microseconds each, {peak_mib(server):.0f} MiB at most"


def main() -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with tempfile.TemporaryDirectory() as folder:
        pgn = Path(folder, "games.pgn")
        pgn.write_text(GAME * (31 * 2**20 // len(GAME)))
        for name, command in loads(pgn).items():
            print(f"{name}: {measure(command)}")


if __name__ == "__main__":
    main()
