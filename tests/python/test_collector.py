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
    assert_telemetry_arrives(stack.enter_context(Server(otlp | compression)), collector)


def start_tls_front(stack, folder, certificate, address, protocol, client_option):
    """rotel's receivers speak no TLS, so haproxy does it for them."""
    both, front = folder / "both.pem", free_address()
    both.write_text((certificate / "tls.crt").read_text() + (certificate / "tls.key").read_text())
    alpn = "h2" if protocol == "grpc" else "http/1.1"
    (folder / "haproxy.cfg").write_text(
        "listen otlp\n mode tcp\n timeout connect 5s\n timeout client 1m\n timeout server 1m\n"
        f" bind {front} ssl crt {both} alpn {alpn} ca-file {certificate}/tls.crt verify {client_option}\n"
        f" server collector {address}\n"
    )
    proxy = stack.enter_context(Process("haproxy", "-db", "-f", folder / "haproxy.cfg"))
    proxy.until("haproxy", lambda: stack.enter_context(socket.create_connection(front.split(":"))))
    return front


@pytest.mark.parametrize("trust", ["system", "variable", "mutual", "nobody"])
@pytest.mark.parametrize("protocol", ["grpc", "http/protobuf"])
def test_a_collector_behind_tls_is_reached_only_if_it_is_trusted(stack, certificate, tmp_path, protocol, trust):
    collector, addresses = start_collector(stack)
    client_option = "required" if trust == "mutual" else "none"
    front = start_tls_front(stack, tmp_path, certificate, addresses[protocol], protocol, client_option)
    crt, key, otlp = str(certificate / "tls.crt"), str(certificate / "tls.key"), "OTEL_EXPORTER_OTLP"
    variables = {
        "system": {"SSL_CERT_FILE": crt},
        "variable": {f"{otlp}_CERTIFICATE": crt},
        "mutual": {f"{otlp}_CERTIFICATE": crt, f"{otlp}_CLIENT_CERTIFICATE": crt, f"{otlp}_CLIENT_KEY": key},
        "nobody": {},
    }[trust]
    server = stack.enter_context(
        Server(variables | {f"{otlp}_ENDPOINT": f"https://{front}", f"{otlp}_PROTOCOL": protocol})
    )
    if trust == "nobody":
        fetch(f"{server.url}/v1/start-position")
        assert "telemetry" in server.stop()
        assert "start-position" not in collector.output()
    else:
        assert_telemetry_arrives(server, collector)


def assert_telemetry_arrives(server, collector):
    trace, parent = secrets.token_hex(16), secrets.token_hex(8)
    fetch(
        f"{server.url}/v1/apply-move", '{"fen": "startpos", "move": "e4"}', {"traceparent": f"00-{trace}-{parent}-01"}
    )
    # Neither signal is due yet, so what arrives was flushed at shutdown.
    assert "WARN" not in server.stop()
    for text in trace, parent, "POST /v1/apply-move", "http.server.request.duration", "arbiter.connections":
        collector.until(text, lambda text=text: text in collector.output())
