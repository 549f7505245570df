"""How many open jobs and steps each frequent statement reads. The backlog is never committed, so no worker sees it."""

from contextlib import nullcontext

import psycopg
import pytest

from tests.support.suites import GATE, suite
from tiergate_config.suites.load import resolve_suite
from tiergate_models.item.item import Item
from tiergate_store.db.database import Database
from tiergate_store.jobs import run_items, runs, submission
from tiergate_store.jobs.cancellation import end_overdue
from tiergate_store.queue import claims, pending, redelivery
from tiergate_worker.steps.plan import first_step

SUITE = resolve_suite(suite(GATE))
FIRST, ITEM, BUSY = first_step(SUITE), Item(output="x"), submission.Submission("busy")
READ = "SELECT sum(seq_tup_read + idx_tup_fetch) FROM pg_stat_xact_user_tables WHERE relname IN ('steps', 'jobs')"


def add_run(db, count):
    return run_items.accept_run(db, BUSY, SUITE, run_items.RunTerms(None, count, True), [ITEM] * count, FIRST)


def sweep_and_feed(db, run):
    share = pending.Share("control", "busy")
    taken, _ = pending.take_turns(db, share, pending.demands(db)[share], 4, "")
    first, again, other = (claims.claim_step(db, taken[0].job_id, "gate", 60, token) for token in "aab")
    assert (again.attempt, other, claims.renew(db, [first], 60)) == (1, None, {"a"})
    lane = redelivery.Lane("control", 6)
    assert lane in redelivery.backlogs(db)
    end_overdue(db, 200)
    for take in (redelivery.take_released, redelivery.take_lapsed):
        take(db)
    redelivery.hopeless_jobs(db, 7)
    redelivery.take_lost(db, lane, 0)
    redelivery.take_stranded(db, "control", [], 0)


def wait_and_submit(db, run):
    assert len(runs.open_jobs(db, run, 1)) == 1
    assert runs.find_run(db, run, None).summary.submitted == 10
    assert submission.count_open(db, "idle", in_run=True) == 0
    assert not submission.accept_job(db, BUSY, SUITE, ITEM, FIRST, submission.Terms(True, None, None, None)).held


@pytest.mark.parametrize(("work", "by_key"), [(sweep_and_feed, True), (wait_and_submit, False)])
def test_frequent_statements_read_few_of_the_open_steps(fleet, work, by_key):
    fleet.store(suite(GATE))
    pool = Database(fleet.settings["TIERGATE_DATABASE_URL"], by_key=by_key)
    with pool.atomically() as db:
        db.atomically = lambda: nullcontext(db)
        run = [add_run(db, count) for count in (5000, 10)][-1]
        db.run("ANALYZE steps, jobs")
        before = db.values(READ)[0]
        work(db, run)
        assert db.values(READ)[0] - before < 1000
        raise psycopg.Rollback
    pool.close()
