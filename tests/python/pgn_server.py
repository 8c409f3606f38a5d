"""The server that the PGN test and benchmark talk to, and the games that they send it."""

import json
import os
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path
from typing import Any

from processes import ROOT, Server

PGN = "application/x-chess-pgn"


def public_games() -> Path | None:
    """The folder of PGN files. A relative ARBITER_TEST_DATA is taken from the repository's root."""
    folder = os.environ.get("ARBITER_TEST_DATA")
    return ROOT / folder / "pgn" if folder else None


class PgnServer(Server):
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
