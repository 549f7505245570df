"""What a sweep, a round of the feed and a caller's wait cost, with 1,000 open steps and with 100,000."""

import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

from benchmarks.workload import finish, note
from tests.support.fleet import Fleet
from tests.support.suites import GATE, panel, suite
from tiergate_api.background.feed import Feed
from tiergate_api.background.sweeps import Sweeps
from tiergate_config.settings import Settings
from tiergate_store.db.database import Database
from tiergate_store.jobs.cancellation import end_overdue
from tiergate_store.queue.redelivery import CHUNK, hopeless_jobs

ITEMS_PER_RUN = 1000
# What the gate would have made of all but one run in ten: a step that is held for a model which nobody serves.
_PAST_THE_GATE = """
UPDATE steps SET queue = 'model.alpha', line = 'model.alpha'
WHERE sent_at IS NULL AND line = 'control' AND abs(hashtext(run_id)) %% 10 > 0
"""


def median_ms(work):
    seconds = []
    for _ in range(200):
        started = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - started)
    return round(statistics.median(seconds) * 1000, 2)


def costs(fleet, finished_run, reference):
    db, settings = Database(fleet.settings["TIERGATE_DATABASE_URL"], by_key=True), Settings(lease=0.01)
    sweeps = Sweeps(settings, db, fleet.redis, lambda _: False)

    def sweep():
        end_overdue(db, CHUNK)
        hopeless_jobs(db, 7)
        sweeps.sweep()

    def fed():
        """With room in every queue, as if the workers had just emptied them."""
        db.run("UPDATE steps SET sent_at = NULL WHERE sent_at IS NOT NULL AND claim IS NULL AND waiting = 0")
        assert Feed(settings, db, lambda _: True).feed()

    def single():
        fleet.client.cancel(fleet.client.submit(reference, {"output": "x"}))

    work = {"feed": fed, "sweep": sweep, "wait": partial(fleet.summary, finished_run), "submit_and_cancel": single}
    found = {name: median_ms(each) for name, each in work.items()}
    db.close()
    return found


def main():
    results = {}
    with tempfile.TemporaryDirectory() as folder, Fleet(Path(folder) / "fleet", reconciler=False) as fleet:
        reference = fleet.store(suite(GATE, panel("alpha")))
        fleet.http.post(f"/v1/runs/{(finished := fleet.submit_run(reference, [{'output': 'x'}]))}/cancel")
        for steps in (1000, 100_000):
            while (due := steps - fleet.count("steps")) > 0:
                fleet.submit_run(reference, [{"output": "x"}] * min(due, ITEMS_PER_RUN, steps // 100))
            fleet.db.run(_PAST_THE_GATE)
            # The planner's statistics lag behind a new backlog, so both states count.
            for state in ("fresh", "analysed"):
                results.setdefault(state, {})[steps] = costs(fleet, finished, reference)
                note(f"{steps} steps, {state}: {results[state][steps]}")
                fleet.db.run("ANALYZE")
    ratio = max(each[100_000][name] / ms for each in results.values() for name, ms in each[1000].items())
    finish({"ms": results, "ratio": round(ratio, 2)})


if __name__ == "__main__":
    main()
