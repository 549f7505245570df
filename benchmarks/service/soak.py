"""Whether the processes' memory and Redis's keys level off over many jobs."""

import argparse
import tempfile
import time
from pathlib import Path

import psutil

from benchmarks.workload import MODELS, finish, mixed_items, note, usual_suite
from tests.support.fleet import Fleet
from tests.support.model_server import ScriptedModels

ROUNDS = 10


def megabytes(part):
    process = psutil.Process(part.process.pid)
    return round(sum(each.memory_info().rss for each in (process, *process.children())) / 2**20, 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=10_000)
    jobs, started, samples = parser.parse_args().jobs, time.monotonic(), []
    server = ScriptedModels(*MODELS, "large")
    with tempfile.TemporaryDirectory() as folder, Fleet(Path(folder) / "fleet") as fleet:
        parts = [fleet.parts["api"], fleet.worker("control"), fleet.judge(server, "--concurrency=2", name="judge")]
        reference = fleet.store(usual_suite(escalation={"judge": {"name": "senior", "model": "large"}}))
        for number in range(ROUNDS):
            summary = fleet.summary(fleet.submit_run(reference, mixed_items(jobs // ROUNDS, number)), wait=300)
            assert summary["passed"] + summary["failed"] == summary["total"], summary
            server.reset()
            samples.append(
                {f"{part.name}_mb": megabytes(part) for part in parts} | {"redis_keys": fleet.redis.dbsize()}
            )
            note(f"{(number + 1) * jobs // ROUNDS} jobs: {samples[-1]}")
    # The peak of the last half against the peak of the first.
    half = ROUNDS // 2
    ratios = {
        name: round(max(each[name] for each in samples[half:]) / max(each[name] for each in samples[:half]), 3)
        for name in samples[0]
    }
    result = {"jobs": jobs, "seconds": round(time.monotonic() - started), "samples": samples, "ratios": ratios}
    finish(result | {"ratio": max(ratios.values())})


if __name__ == "__main__":
    main()
