"""One team's single jobs, alone and while 100,000 jobs of another team are being erased."""

import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.service.dashboard import COPIES, REAL, multiply
from benchmarks.workload import MODELS, finish, mixed_items, usual_suite
from tests.support.fleet import Fleet
from tests.support.model_server import ScriptedModels
from tests.support.suites import GATE, suite


def timed(team, reference, go_on):
    """Milliseconds until each job is accepted, and until it has its verdict."""
    samples = {"accepted": [], "verdict": []}
    while go_on(len(samples["verdict"])):
        started = time.perf_counter()
        job = team.client.submit(reference, {"output": "x"})
        samples["accepted"].append((time.perf_counter() - started) * 1000)
        assert team.client.wait(job).outcome == "pass"
        samples["verdict"].append((time.perf_counter() - started) * 1000)
    return {
        name: {"median": round(statistics.median(own), 1), "worst": round(max(own), 1), "jobs": len(own)}
        for name, own in samples.items()
    }


def main():
    with tempfile.TemporaryDirectory() as folder, Fleet(Path(folder) / "fleet") as fleet:
        fleet.worker("control")
        fleet.judge(ScriptedModels(*MODELS), "--concurrency=2")
        leaving, staying = fleet.tenant("leaving", "lead"), fleet.tenant("staying")
        leaving.summary(leaving.submit_run(leaving.store(usual_suite()), mixed_items(REAL)))
        multiply(fleet.db)
        reference = staying.store(suite(GATE))
        timed(staying, reference, lambda done: done < 20)
        alone, started = timed(staying, reference, lambda done: done < 500), time.perf_counter()
        with ThreadPoolExecutor(1) as aside:
            erasure = aside.submit(leaving.client.erase, team="leaving")
            beside = timed(staying, reference, lambda _: not erasure.done())
        result = {"erased": erasure.result().jobs, "seconds": round(time.perf_counter() - started, 1)}
        left = fleet.count("jobs WHERE owner = 'leaving'")
    ratio = round(beside["accepted"]["median"] / alone["accepted"]["median"], 2)
    ok = (result["erased"], left) == (REAL * (COPIES + 1), 0) and ratio <= 3
    finish(result | {"alone": alone, "beside": beside, "ratio": ratio}, ok=ok)


if __name__ == "__main__":
    main()
