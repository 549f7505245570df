"""Throughput with 1 to 32 judge workers, each beside a simulated one-slot server."""

import argparse
import tempfile
import time
from pathlib import Path

from benchmarks.workload import finish, note
from tests.support.fleet import Fleet, eventually
from tests.support.model_server import Answer, ScriptedModels
from tests.support.suites import GATE, panel, suite

JOBS_PER_WORKER = 30


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--call-seconds", type=float, default=2.0, help="long enough that the cores are not the limit")
    call_seconds = parser.parse_args().call_seconds
    servers, rounds = [], {}
    with tempfile.TemporaryDirectory() as folder, Fleet(Path(folder) / "fleet") as fleet:
        fleet.worker("control")
        reference = fleet.store(suite(GATE, panel("alpha")))

        def run(count, label):
            items = [{"output": f"{label} {n}"} for n in range(count)]
            assert fleet.summary(fleet.submit_run(reference, items), wait=300)["passed"] == count

        for workers in (1, 8, 32):
            while len(servers) < workers:
                servers.append(ScriptedModels("alpha", slots=1))
                servers[-1].script = lambda call: Answer("Yes", {"Yes": 1}, delay=call_seconds)
                fleet.judge(servers[-1])
            eventually(lambda: sum(bool(worker.models) for worker in fleet.workers().values()) == len(servers))
            run(2 * workers, f"warm {workers}")
            for server in servers:
                server.calls.clear()
            jobs, started = JOBS_PER_WORKER * workers, time.perf_counter()
            run(jobs, f"timed {workers}")
            seconds = time.perf_counter() - started
            busy = sum(call.ended - call.started for server in servers for call in server.calls) / (workers * seconds)
            of_ideal = jobs / seconds / (workers / call_seconds)
            rounds[workers] = {
                "jobs": jobs,
                "seconds": round(seconds, 2),
                "of_ideal": round(of_ideal, 3),
                "server_busy": round(busy, 3),
                "most_connections": max(fleet.connections(name) for name in fleet.parts if name.startswith("judge")),
            }
            note(f"{workers} workers: {rounds[workers]}")
    ratio = rounds[32]["of_ideal"]
    finish({"call_seconds": call_seconds, "rounds": rounds, "ratio": ratio}, ok=ratio >= 0.9)


if __name__ == "__main__":
    main()
