"""Jobs per second and idle latency with an instant model server, against bare Celery and against Inspect."""

import argparse
import importlib
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.peers.environment import install, run_peer
from benchmarks.workload import MODELS, finish, note, usual_suite
from tests.support.fleet import Fleet
from tests.support.model_server import Answer, ScriptedModels, as_the_item_says
from tiergate_console.stack.parts import Part
from tiergate_worker.main import CONTROL_SLOTS

JUDGE_SLOTS = 3


class Side:
    """`many` runs that many jobs to their end, and `one` a single job."""

    def __init__(self, many, one):
        self.many, self.one = many, one
        self.jobs, self.seconds, self.idle = 0, 0, []
        many(50)

    def measure(self, jobs):
        started = time.perf_counter()
        self.many(jobs)
        self.jobs, self.seconds = self.jobs + jobs, self.seconds + time.perf_counter() - started
        for _ in range(10):
            time.sleep(0.05)
            started = time.perf_counter()
            self.one()
            self.idle.append(time.perf_counter() - started)

    def result(self):
        return {
            "jobs": self.jobs,
            "seconds": round(self.seconds, 2),
            "idle_ms": round(statistics.median(self.idle) * 1000, 1),
        }


def ours(fleet, server):
    fleet.worker("control")
    fleet.judge(server, f"--concurrency={JUDGE_SLOTS}")
    reference = fleet.store(usual_suite())

    def fresh():
        return {"output": os.urandom(8).hex()}  # So that the vote cache is written to, and never hit.

    def many(count):
        assert fleet.summary(fleet.submit_run(reference, [fresh() for _ in range(count)]), wait=300)["passed"] == count

    def one():
        assert fleet.http.post("/v1/jobs?wait=60", json={"suite": reference, "item": fresh()}).status_code == 200

    return Side(many, one)


def bare(fleet):
    os.environ["BARE_REDIS_URL"] = fleet.settings["TIERGATE_REDIS_URL"].removesuffix("0") + "1"
    canvas = importlib.import_module("benchmarks.peers.bare_celery")
    slots = {"control": CONTROL_SLOTS, ",".join(f"model.{name}" for name in MODELS): JUDGE_SLOTS + 1}
    workers = [
        Part(
            f"bare-{queues}", [sys.executable, "-m", canvas.__name__, queues, str(count)], fleet.home / "logs/bare.log"
        )
        for queues, count in slots.items()
    ]
    for part in workers:
        fleet.parts[part.name] = part
        part.start()

    def many(count):
        for _ in range(count):
            canvas.submit()
        for _ in range(count):
            while not canvas.client.blpop(canvas.DONE, 1):
                assert all(part.alive for part in workers)

    return Side(many, lambda: many(1))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=1000, help="For each side in each round.")
    parser.add_argument("--rounds", type=int, default=4)
    options, server = parser.parse_args(), ScriptedModels(*MODELS)
    jobs = options.jobs
    install("inspect")
    server.script = lambda call: Answer("GRADE: C") if "GRADE" in str(call.prompt) else as_the_item_says(call)
    with tempfile.TemporaryDirectory() as folder, Fleet(Path(folder) / "fleet") as fleet:
        measured = {"tiergate": ours(fleet, server), "bare_celery": bare(fleet)}
        # In turns, so that a machine whose speed drifts slows both alike.
        for _ in range(options.rounds):
            for name, side in measured.items():
                side.measure(jobs)
                note(f"{name}: {side.result()}")
    sides = {name: side.result() for name, side in measured.items()}
    sides["inspect"] = run_peer("inspect", {"url": server.url, "models": MODELS, "jobs": jobs // 2})
    rates = {name: round(side["jobs"] / side["seconds"], 1) for name, side in sides.items()}
    ratios = {
        "ratio_to_inspect": round(rates["tiergate"] / rates["inspect"], 2),
        "idle_ratio": round(sides["tiergate"]["idle_ms"] / sides["bare_celery"]["idle_ms"], 2),
        "ratio": round(rates["tiergate"] / rates["bare_celery"], 2),
    }
    finish({**sides, "jobs_per_second": rates, **ratios})


if __name__ == "__main__":
    main()
