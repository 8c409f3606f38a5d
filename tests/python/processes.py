"""Starts the real programs on loopback, and stops them again."""

import os
import socket
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Self, TypeVar

ROOT = Path(__file__).resolve().parents[2]
BIN_DIR = Path(os.environ.get("ARBITER_BIN_DIR", ROOT / "target/release")).resolve()
CHART = ROOT / "deploy/helm/arbiter"

T = TypeVar("T")
_handed_out: set[int] = set()
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def free_address() -> str:
    while True:
        with socket.create_server(("127.0.0.1", 0)) as listener:
            port = listener.getsockname()[1]
        if port not in _handed_out:
            _handed_out.add(port)
            return f"127.0.0.1:{port}"


def fetch(url: str, body: str | None = None, headers: Mapping[str, str] | None = None) -> str:
    request = urllib.request.Request(url, body.encode() if body else None, dict(headers or {}))
    with _direct.open(request, timeout=30) as response:
        text: str = response.read().decode()
        return text


def run(*command: str | Path, stdin: str | None = None) -> str:
    """The output of a command that must succeed."""
    done = subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=120, check=False)
    assert done.returncode == 0, f"{command[0]} failed:\n{done.stdout}{done.stderr}"
    return done.stdout


class Process:
    """It inherits no setting of Arbiter's, so the caller's shell cannot aim a test at anything else."""

    def __init__(self, *command: str | Path, env: Mapping[str, str] | None = None) -> None:
        ours = ("ARBITER_", "OTEL_", "ROTEL_", "K6_")
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name, "log")
        with self._log.open("w") as log:
            self.child = subprocess.Popen(
                command, env={**inherited, **(env or {})}, cwd=self._folder.name, stdout=log, stderr=log
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.child.kill()
        self.child.wait()
        self._folder.cleanup()

    def output(self) -> str:
        return self._log.read_text()

    def until(self, what: str, attempt: Callable[[], T | None]) -> T:
        """Tries until the result is true, for as long as this process lives and for at most a minute and a half."""
        deadline = time.monotonic() + 90
        problem = None
        while self.child.poll() is None and time.monotonic() < deadline:
            try:
                if result := attempt():
                    return result
            except OSError as error:
                problem = error
            time.sleep(0.1)
        raise AssertionError(f"gave up waiting for {what} ({problem}):\n{self.output()[-4000:]}")

    def finish(self, seconds: float = 120) -> str:
        """The output, once the process has ended well."""
        assert self.child.wait(seconds) == 0, self.output()
        return self.output()

    def stop(self) -> str:
        self.child.terminate()
        return self.finish()


class Server(Process):
    def __init__(self, env: Mapping[str, str] | None = None, address: str | None = None) -> None:
        self.address, self.admin = address or free_address(), free_address()
        self.url = f"http://{self.address}"
        listen = {"ARBITER_LISTEN": self.address, "ARBITER_METRICS_LISTEN": self.admin}
        super().__init__(BIN_DIR / "arbiter-server", env={**(env or {}), **listen})
        self.until("the server", lambda: fetch(f"http://{self.admin}/readyz"))

    def scrape(self) -> str:
        return fetch(f"http://{self.admin}/metrics")

    def total(self, metric: str) -> float:
        """The sum of the series that start with this text."""
        return sum(float(line.split()[-1]) for line in self.scrape().splitlines() if line.startswith(metric))

    def cpu_seconds(self) -> float:
        """From Linux's scheduler, which counts in nanoseconds."""
        threads = Path(f"/proc/{self.child.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    def rest_calls(self) -> float:
        return self.total("http_server_request_duration_seconds_count")

    def grpc_calls(self) -> float:
        return self.total("rpc_server_call_duration_seconds_count")


class K6(Process):
    """One of the load scripts, with no threshold on time: a test shares its cores with the load it makes."""

    def __init__(self, script: str, url: str, **settings: float | str) -> None:
        env = {"ARBITER_URL": url, "P99_MS": "off"} | {name.upper(): str(value) for name, value in settings.items()}
        options = ["--no-usage-report", "--quiet", "--no-color", "--address", free_address()]
        super().__init__("k6", "run", *options, ROOT / "tests/load" / script, env=env)

    def interrupt(self) -> str:
        """Ends the run early, and gives its summary."""
        self.child.terminate()
        self.child.wait(60)
        return self.output()
