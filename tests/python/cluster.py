"""Three replicas behind a real haproxy."""

import csv
from contextlib import ExitStack

from processes import ROOT, Process, Server, fetch, free_address


class Cluster:
    def __init__(self, stack: ExitStack) -> None:
        self._stack = stack
        self.replicas = [self._replica() for _ in range(3)]
        front, self._stats = free_address(), free_address()
        self.url = f"http://{front}"
        env = {f"REPLICA{index}": replica.address for index, replica in enumerate(self.replicas)}
        config = ROOT / "tests/deploy/haproxy.cfg"
        haproxy = Process("haproxy", "-db", "-f", config, env={"FRONT": front, "STATS": self._stats, **env})
        stack.enter_context(haproxy).until("haproxy", lambda: fetch(f"{self.url}/readyz"))

    def _replica(self, address: str | None = None) -> Server:
        # The delay must outlast the time that haproxy takes to see that a replica is not ready.
        return self._stack.enter_context(Server({"ARBITER_DRAIN_DELAY": "2s"}, address))

    def restart(self, index: int) -> Server:
        self.replicas[index].stop()
        self.replicas[index] = self._replica(self.replicas[index].address)
        return self.replicas[index]

    def _statistics(self, name: str) -> dict[str, str]:
        rows = csv.DictReader(fetch(f"http://{self._stats}/stats;csv").splitlines())
        return next(row for row in rows if row["svname"] == name)

    def calls_waiting_on(self, index: int) -> int:
        return int(self._statistics(f"replica{index}")["scur"])

    def lost_calls(self) -> int:
        """The calls for which haproxy could not reach a replica, or got no whole answer from it."""
        backend = self._statistics("BACKEND")
        return int(backend["econ"]) + int(backend["eresp"])
