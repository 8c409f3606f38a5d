"""A short run of each k6 script, and what a restart or a crash does to calls through haproxy."""

import secrets
import signal

import pytest
from cluster import Cluster
from processes import BIN_DIR, K6, Process, Server

# Few boards and quick moves, so that whole games fit in seconds.
BRISK = {"pupils": 8, "connections": 4, "seconds_per_move": 0.03, "duration_seconds": 6}
THRESHOLDS_CROSSED = 99


@pytest.fixture
def locked(stack, tmp_path):
    """A server, and the key that it asks for."""
    (tmp_path / "keys").write_text(key := secrets.token_hex())
    return stack.enter_context(Server({"ARBITER_API_KEYS_FILE": str(tmp_path / "keys")})), key


@pytest.mark.parametrize("script", ["school-day.js", "spike.js", "soak.js"])
def test_a_script_plays_over_both_protocols(stack, locked, script):
    server, key = locked
    stack.enter_context(K6(script, server.url, arbiter_api_key=key, **BRISK)).finish()
    assert min(server.rest_calls(), server.grpc_calls()) > 50
    assert server.total('arbiter_refusals_total{reason="ILLEGAL_MOVE"}') > 0


@pytest.mark.parametrize("protocol", ["rest", "grpc"])
def test_a_script_fails_when_its_calls_do(stack, locked, protocol):
    load = stack.enter_context(K6("soak.js", locked[0].url, protocols=protocol, connections=1, duration_seconds=0.5))
    assert load.child.wait(60) == THRESHOLDS_CROSSED
    assert "✗ 'rate==0' rate=100.00%" in load.output()


def test_a_rolling_restart_fails_no_call(stack):
    cluster = Cluster(stack)
    load = stack.enter_context(K6("soak.js", cluster.url, duration_seconds=300, pupils=3000, connections=20))

    def until_busy(replica):
        load.until("calls on both protocols", lambda: min(replica.rest_calls(), replica.grpc_calls()) > 50)

    for index, replica in enumerate(cluster.replicas):
        until_busy(replica)
        until_busy(cluster.restart(index))
    assert "✓ 'rate==0' rate=0.00%" in load.interrupt()
    assert cluster.lost_calls() == 0


def test_callers_of_the_rust_client_do_not_notice_a_killed_replica(stack):
    cluster = Cluster(stack)
    players = stack.enter_context(Process(BIN_DIR / "players", cluster.url, "32", "6"))
    players.until("calls on every replica", lambda: all(replica.grpc_calls() > 200 for replica in cluster.replicas))
    # Frozen first, so that it is sure to die with calls in flight.
    cluster.replicas[0].child.send_signal(signal.SIGSTOP)
    players.until("every player to wait on it", lambda: cluster.calls_waiting_on(0) >= 32)
    cluster.replicas[0].child.kill()
    assert " errors=0 " in players.finish()
    # The kill did lose calls, so it was the client that hid them.
    assert cluster.lost_calls() > 0
