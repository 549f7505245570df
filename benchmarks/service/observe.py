"""What `observe` adds to a call, and to the caller's memory, while tiergate is down or hangs."""

import gc
import logging
import socket
import statistics
import time

import psutil

import tiergate
from benchmarks.workload import finish, note
from tiergate_console.stack.parts import free_port

ITEM = {"input": "When does it open? " * 5, "context": ["It opens at nine. " * 25] * 3, "output": "At nine. " * 50}
FILLING, CALLS = 9000, 500_000
LIMIT_MS = 0.1


def timed(client, calls):
    """A pause between calls, as a service has, lets the background thread compete with them."""
    spent = []
    for number in range(calls):
        started = time.perf_counter()
        client.observe("grounded", ITEM, tags={"model": "v2"}, correlation_id=f"query-{number}")
        spent.append((time.perf_counter() - started) * 1000)
        time.sleep(0.0002)
    return {
        "mean_ms": round(statistics.fmean(spent), 4),
        "p99_ms": round(statistics.quantiles(spent, n=100)[-1], 4),
        "max_ms": round(max(spent), 2),
    }


def megabytes_after(client, calls):
    for _ in range(calls):
        client.observe("grounded", ITEM)
    gc.collect()
    return round(psutil.Process().memory_info().rss / 2**20, 1)


def measure(port):
    client = tiergate.Client(f"http://127.0.0.1:{port}", "key")
    found = {"filling": timed(client, FILLING), "mb": [megabytes_after(client, calls) for calls in (FILLING, CALLS)]}
    found |= {"full": timed(client, FILLING), "waiting": client.observed.waiting, "dropped": client.observed.dropped}
    note(found)
    return found


def main():
    logging.disable(logging.WARNING)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        results = {"down": measure(free_port()), "hanging": measure(silent.getsockname()[1])}
    slowest = max(each[phase]["mean_ms"] for each in results.values() for phase in ("filling", "full"))
    growth = round(max(each["mb"][1] / each["mb"][0] for each in results.values()), 3)
    result = {"item_bytes": len(str(ITEM)), **results, "slowest_mean_ms": slowest, "memory_ratio": growth}
    finish(result, ok=slowest < LIMIT_MS and growth < 1.02)


if __name__ == "__main__":
    main()
