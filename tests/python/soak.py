"""Runs the soak against three replicas behind haproxy, and prints their CPU time and memory.

Fails if a call fails, or if a replica's memory grows after the warm-up.
"""

import argparse
import statistics
import sys
import time
from contextlib import ExitStack

from cluster import Cluster
from processes import K6, Server

PARTS = 5
ALLOWED_GROWTH = 1.1


def memory_by_part(replicas: list[Server], seconds: int) -> list[list[float]]:
    """Each replica's median resident MiB in each part of the run."""
    parts = []
    for _ in range(PARTS):
        samples = []
        for _ in range(10):
            time.sleep(seconds / PARTS / 10)
            samples.append([replica.total("process_resident_memory_bytes") / 2**20 for replica in replicas])
        parts.append([statistics.median(series) for series in zip(*samples, strict=True)])
    return [list(series) for series in zip(*parts, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--pupils", type=int, default=3000)
    options = parser.parse_args()
    with ExitStack() as stack:
        cluster = Cluster(stack)
        load = stack.enter_context(K6("soak.js", cluster.url, duration_seconds=options.seconds, pupils=options.pupils))
        load.until("the first calls", cluster.replicas[0].rest_calls)
        memory = memory_by_part(cluster.replicas, options.seconds)
        print(load.finish())
        calls = sum(replica.rest_calls() + replica.grpc_calls() for replica in cluster.replicas)
        cpu = sum(replica.cpu_seconds() for replica in cluster.replicas)
    print(f"{calls:.0f} calls took the replicas {cpu:.1f} s of CPU: {cpu / calls * 1e6:.0f} microseconds each")
    for index, series in enumerate(memory):
        print(f"replica {index}, MiB in each fifth of the run:", *(f"{mib:.1f}" for mib in series))
    if any(series[-1] > series[1] * ALLOWED_GROWTH for series in memory):
        sys.exit("memory grew after the warm-up")


if __name__ == "__main__":
    main()
