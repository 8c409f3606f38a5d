"""A whole game over gRPC, with grpcio."""

import os

import grpc
from arbiter.v1.rules_pb2 import ApplyMoveRequest
from arbiter.v1.rules_pb2_grpc import RulesServiceStub
from arbiter.v1.types_pb2 import ErrorDetail, Resume
from grpc_status import rpc_status


def refusal(error: grpc.RpcError) -> ErrorDetail:
    """Arbiter's account of an error. It is empty if the call never got there."""
    detail = ErrorDetail()
    if isinstance(error, grpc.Call) and (status := rpc_status.from_call(error)):
        for packed in status.details:
            packed.Unpack(detail)
    return detail


def play(rules: RulesServiceStub) -> None:
    game = Resume(fen="startpos")
    for move in ["e4", "e5", "Bc4", "Nc6", "Qh5", "f6", "Nf6", "Qxf7"]:
        request = ApplyMoveRequest(
            fen=game.fen, moves=game.moves, variant=game.variant, draw_policy=game.draw_policy, move=move
        )
        try:
            answer = rules.ApplyMove(request, timeout=5)
        except grpc.RpcError as error:
            why = refusal(error)
            if why.reason != "ILLEGAL_MOVE":
                raise
            print(f"{why.cause} {' '.join(why.squares)}: {why.message}")
        else:
            print(f"{answer.move.san}: {answer.state.summary}")
            # Keep `resume`, and not `fen`: it holds the history that repetition needs.
            game = answer.resume


if __name__ == "__main__":
    address = os.environ.get("ARBITER_SERVER", "127.0.0.1:8080").removeprefix("http://")
    with grpc.insecure_channel(address) as channel:
        play(RulesServiceStub(channel))
