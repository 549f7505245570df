"""Throughput with 1, 2, 4 and 8 judge workers, each beside a simulated one-slot server."""

import tempfile
import time
from pathlib import Path

from benchmarks.workload import finish, note
from tests.support.fleet import Fleet, eventually
from tests.support.model_server import Answer, ScriptedModels
from tests.support.suites import GATE, panel, suite

CALL_SECONDS = 0.5
JOBS_PER_WORKER = 30


def main():
    servers, rounds = [], {}
    with tempfile.TemporaryDirectory() as folder, Fleet(Path(folder) / "fleet") as fleet:
        fleet.worker("control")
        reference = fleet.store(suite(GATE, panel("alpha")))

        def run(count, label):
            items = [{"output": f"{label} {n}"} for n in range(count)]
            assert fleet.summary(fleet.submit_run(reference, items), wait=300)["passed"] == count

        for workers in (1, 2, 4, 8):
            while len(servers) < workers:
                servers.append(ScriptedModels("alpha", slots=1))
                servers[-1].script = lambda call: Answer("Yes", {"Yes": 1}, delay=CALL_SECONDS)
                fleet.judge(servers[-1])
            eventually(lambda: sum(bool(worker.models) for worker in fleet.workers().values()) == len(servers))
            run(4 * workers, f"warm {workers}")
            for server in servers:
                server.calls.clear()
            jobs, started = JOBS_PER_WORKER * workers, time.perf_counter()
            run(jobs, f"timed {workers}")
            seconds = time.perf_counter() - started
            busy = sum(call.ended - call.started for server in servers for call in server.calls) / (workers * seconds)
            of_ideal = jobs / seconds / (workers / CALL_SECONDS)
            rounds[workers] = {
                "jobs": jobs,
                "seconds": round(seconds, 2),
                "of_ideal": round(of_ideal, 3),
                "server_busy": round(busy, 3),
            }
            note(f"{workers} workers: {rounds[workers]}")
    finish({"call_seconds": CALL_SECONDS, "rounds": rounds, "ratio": rounds[8]["of_ideal"]})


if __name__ == "__main__":
    main()
