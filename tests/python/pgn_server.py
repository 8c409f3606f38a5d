"""The server that the PGN test and benchmark talk to, and the games that they send it."""

import json
import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path
from typing import Any

PGN = "application/x-chess-pgn"


def public_games() -> Path | None:
    """The folder of PGN files. A relative ARBITER_TEST_DATA is taken from the repository's root."""
    folder = os.environ.get("ARBITER_TEST_DATA")
    return Path(__file__).parents[2] / folder / "pgn" if folder else None


@dataclass
class Server:
    address: str
    pid: int

    def send(self, call: str, body: bytes, content_type: str = PGN) -> HTTPResponse:
        """Posts a request, and leaves its answer unread."""
        connection = HTTPConnection(self.address, timeout=60)
        connection.request("POST", f"/v1/{call}", body, {"Content-Type": content_type})
        return connection.getresponse()

    def call(self, call: str, body: bytes, content_type: str = PGN) -> Any:
        with self.send(call, body, content_type) as response:
            answer = json.load(response)
        if response.status != 200:
            raise RuntimeError(answer)
        return answer


@contextmanager
def running() -> Iterator[Server]:
    """Runs the binary that ARBITER_SERVER names, on free ports."""
    any_port = "127.0.0.1:0"
    command = [os.environ["ARBITER_SERVER"], "--listen", any_port, "--metrics-listen", any_port, "--log-format", "json"]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        try:
            lines = map(json.loads, process.stderr or [])
            yield Server(next(line["address"] for line in lines if line["message"] == "listening"), process.pid)
        finally:
            process.kill()
