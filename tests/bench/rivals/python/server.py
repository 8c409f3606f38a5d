"""What a team would build on Python in place of Arbiter: Starlette around python-chess.

It runs on uvloop and httptools, and msgspec reads and writes its JSON. Usage: python server.py PORT
"""

import sys
from collections.abc import Callable
from typing import TypeVar

import calls
import msgspec
import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

T = TypeVar("T")


def route(name: str, kind: type[T], call: Callable[[T], calls.Json]) -> Route:
    decoder = msgspec.json.Decoder(kind)

    async def endpoint(request: Request) -> Response:
        try:
            status, answer = 200, call(decoder.decode(await request.body()))
        except (ValueError, msgspec.DecodeError) as error:
            status, answer = 400, {"error": {"message": str(error)}}
        return Response(msgspec.json.encode(answer), status, media_type="application/json")

    return Route(f"/v1/{name}", endpoint, methods=["POST"])


app = Starlette(
    routes=[
        route("legal-moves", calls.GameRequest, calls.legal_moves),
        route("apply-move", calls.MoveRequest, calls.apply_move),
        route("game-status", calls.GameRequest, calls.game_status),
        route("batch", calls.BatchRequest, calls.batch),
    ]
)

if __name__ == "__main__":
    uvicorn.run(
        app,
        port=int(sys.argv[1]),
        loop="uvloop",
        http="httptools",
        access_log=False,
        proxy_headers=False,
        timeout_keep_alive=120,
    )
