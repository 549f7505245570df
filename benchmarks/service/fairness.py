"""A small run alone, and behind another name's large one; and Redis's memory under runs of two sizes."""

import argparse
import statistics
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from benchmarks.workload import finish, note
from tests.support.fleet import Fleet, eventually
from tests.support.model_server import Answer, ScriptedModels
from tests.support.suites import GATE, panel, suite
from tiergate_models.api.limits import MAX_ITEMS_PER_REQUEST

SMALL, LARGE = 10, 10_000
REPEATS = 5


def fresh(count):
    return [{"output": uuid4().hex} for _ in range(count)]


@contextmanager
def running(tenant, reference, count):
    items, most = fresh(count), MAX_ITEMS_PER_REQUEST
    run = tenant.http.post("/v1/runs", json={"suite": reference, "items": items[:most], "total": count}).json()["id"]
    for offset in range(most, count, most):
        more = {"items": items[offset : offset + most], "offset": offset}
        tenant.http.post(f"/v1/runs/{run}/jobs", json=more).raise_for_status()
    yield
    tenant.http.post(f"/v1/runs/{run}/cancel", timeout=300).raise_for_status()


def small_run_seconds(tenant, reference):
    seconds = []
    for _ in range(REPEATS):
        started = time.perf_counter()
        assert tenant.summary(tenant.submit_run(reference, fresh(SMALL)))["passed"] == SMALL
        seconds.append(round(time.perf_counter() - started, 2))
    return seconds


def all_at_the_model(fleet):
    time.sleep(0.1)
    return not fleet.db.run("SELECT 1 FROM steps WHERE sent_at IS NULL AND line = 'control' LIMIT 1")


def redis_peak(fleet):
    """Until every item has passed the gate, and waits for the model."""
    peak = 0
    while True:
        peak = max(peak, fleet.redis.info("memory")["used_memory"])
        if all_at_the_model(fleet):
            return peak


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--call-seconds", type=float, default=0.2)
    parser.add_argument("--slots", type=int, default=1)
    parser.add_argument("--skip-memory", action="store_true")
    options = parser.parse_args()
    server = ScriptedModels("alpha", slots=options.slots)
    server.script = lambda call: Answer("Yes", {"Yes": 1}, delay=options.call_seconds)
    with tempfile.TemporaryDirectory() as folder, Fleet(Path(folder) / "fleet") as fleet:
        fleet.worker("control")
        fleet.judge(server, f"--concurrency={options.slots}")
        large, small = fleet.tenant("large"), fleet.tenant("small")
        reference = large.store(suite(GATE, panel("alpha")))
        small.summary(small.submit_run(reference, fresh(3 * SMALL)))
        seconds = {"alone": small_run_seconds(small, reference)}
        with running(large, reference, LARGE):
            started = time.time()
            seconds["while_it_passes_its_gate"] = small_run_seconds(small, reference)
            eventually(lambda: all_at_the_model(fleet), patience=900)
            seconds["once_it_all_waits"] = small_run_seconds(small, reference)
            worked = sum(call.ended - call.started for call in server.calls if call.ended and call.started > started)
            busy = round(worked / options.slots / (time.time() - started), 3)
            with running(fleet.tenant("second"), reference, 1000), running(fleet.tenant("third"), reference, 1000):
                behind_three = small_run_seconds(small, reference)
        note(seconds)
        peaks = {}
        for count in () if options.skip_memory else (2000, 20_000):
            with running(large, reference, count):
                peaks[count] = redis_peak(fleet)
    alone = statistics.median(seconds["alone"])
    ratio = round(max(statistics.median(each) for each in seconds.values()) / alone, 2)
    memory_ratio = round(peaks[20_000] / peaks[2000], 2) if peaks else None
    result = {
        **vars(options),
        "seconds": seconds,
        "behind_three_names": behind_three,
        "server_busy": busy,
        "redis_bytes": peaks,
    }
    finish(result | {"memory_ratio": memory_ratio, "ratio": ratio}, ok=ratio <= 3 and (memory_ratio or 1) <= 1.1)


if __name__ == "__main__":
    main()
