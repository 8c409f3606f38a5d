"""Prints the CPU time and peak memory of one replica, set up as the chart does, under each kind of load."""

import re
import resource
from pathlib import Path

from processes import BIN_DIR, Process, Server


def loads() -> dict[str, list[str]]:
    """`players` plays whole games through the Rust client, as fast as it is answered."""
    players = [str(BIN_DIR / "players"), "{url}"]
    return {
        "one gRPC call at a time": [*players, "1", "10"],
        "64 gRPC calls at once": [*players, "64", "10"],
        "10,000 connections": ["h2load", "-c10000", "-n50000", "--rps=0.5", "{url}/v1/legal-moves?fen=startpos"],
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
    for name, command in loads().items():
        print(f"{name}: {measure(command)}")


if __name__ == "__main__":
    main()
