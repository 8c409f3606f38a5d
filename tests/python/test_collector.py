"""A real collector, rotel, gets the server's traces and metrics."""

import secrets
import socket
from importlib.resources import files

import pytest
from processes import Process, Server, fetch, free_address


def start_collector(stack):
    """It logs what it gets, and sends it nowhere."""
    addresses = {"grpc": free_address(), "http/protobuf": free_address()}
    options = (
        f"start --otlp-grpc-endpoint={addresses['grpc']} --otlp-http-endpoint={addresses['http/protobuf']}"
        " --exporter=blackhole --debug-log=traces --debug-log=metrics --debug-log-verbosity=detailed"
    )
    collector = stack.enter_context(Process(str(files("rotel") / "rotel-agent"), *options.split()))
    for address in addresses.values():
        collector.until("rotel", lambda at=address: stack.enter_context(socket.create_connection(at.split(":"))))
    return collector, addresses


@pytest.mark.parametrize("compression", [{}, {"OTEL_EXPORTER_OTLP_COMPRESSION": "gzip"}], ids=["plain", "gzip"])
@pytest.mark.parametrize("protocol", ["grpc", "http/protobuf"])
def test_the_callers_trace_and_the_metrics_arrive(stack, protocol, compression):
    collector, addresses = start_collector(stack)
    otlp = {"OTEL_EXPORTER_OTLP_ENDPOINT": f"http://{addresses[protocol]}", "OTEL_EXPORTER_OTLP_PROTOCOL": protocol}
    server = stack.enter_context(Server(otlp | compression))
    trace, parent = secrets.token_hex(16), secrets.token_hex(8)
    fetch(
        f"{server.url}/v1/apply-move", '{"fen": "startpos", "move": "e4"}', {"traceparent": f"00-{trace}-{parent}-01"}
    )
    # Neither signal is due yet, so what arrives was flushed at shutdown.
    assert "WARN" not in server.stop()
    for text in trace, parent, "POST /v1/apply-move", "http.server.request.duration", "arbiter.connections":
        collector.until(text, lambda text=text: text in collector.output())
