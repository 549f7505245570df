"""Who gets a busy model next, and how much of a backlog is in Redis meanwhile."""

import re
import threading
from collections import Counter

import pytest

from tests.support.fleet import PATIENCE, eventually
from tests.support.model_server import as_the_item_says
from tests.support.suites import GATE, panel, suite
from tiergate_store.jobs.submission import MOST_AHEAD


@pytest.fixture
def gate(fleet, alpha):
    """The model alpha answers one call for each release of this. What is left open is cancelled afterwards."""
    turns = threading.Semaphore(0)
    alpha.script = lambda call: turns.acquire(timeout=PATIENCE) and as_the_item_says(call)
    yield turns
    for run in fleet.db.values("SELECT DISTINCT run_id FROM steps WHERE run_id > ''"):
        fleet.http.post(f"/v1/runs/{run}/cancel")
    turns.release(1000)
    eventually(lambda: not fleet.count("steps WHERE queue = 'model.alpha'"))


def submit(tenant, mark, count, *judges):
    reference = tenant.store(suite(GATE, panel(*judges or ["alpha"])))
    return tenant.submit_run(reference, [{"output": f"[{mark}] {n}"} for n in range(count)])


def all_in_line(fleet):
    eventually(lambda: not fleet.count("steps WHERE kind = 'tier'"))


def served(fleet, alpha, gate, calls):
    """Whose the next calls are. Each waits until the queue has been fed, so that no machine is too slow for this."""
    starved = (
        "(SELECT FROM steps WHERE queue = 'model.alpha' AND claim IS NULL GROUP BY owner, line"
        " HAVING count(sent_at) = 0) shares"
    )
    first = len(alpha.calls)
    for made in range(1, calls + 1):
        eventually(lambda: not fleet.count(starved))
        gate.release()
        eventually(lambda made=made: len(alpha.calls) >= first + made)
    return Counter(re.search(r"\[(\w+)\]", call.prompt)[1] for call in alpha.calls[first : first + calls])


def test_a_small_run_does_not_wait_for_another_names_large_one_which_stays_out_of_redis(fleet, alpha, gate):
    submit(fleet.tenant("large"), "large", 150)
    all_in_line(fleet)
    assert fleet.redis.llen("model.alpha|6") <= 4
    assert next(q["depth"] for q in fleet.http.get("/v1/fleet").json()["queues"] if q["name"] == "model.alpha") >= 148
    small = submit(fleet.tenant("small"), "small", 2)
    all_in_line(fleet)
    assert served(fleet, alpha, gate, 10)["small"] == 2
    gate.release()
    assert fleet.summary(small)["passed"] == 2


def test_names_take_turns_and_within_a_name_its_runs_do(fleet, alpha, gate):
    many, one = fleet.tenant("many"), fleet.tenant("one")
    for mark in "abc":
        submit(many, mark, 20)
    submit(one, "one", 30)
    all_in_line(fleet)
    served(fleet, alpha, gate, 6)  # Those that were sent before all four had come.
    shares = served(fleet, alpha, gate, 24)
    assert 9 <= shares["one"] <= 15
    assert all(2 <= shares[mark] <= 6 for mark in "abc")


def test_a_round_waits_whole_and_holds_up_no_run_on_its_other_model(fleet, alpha, beta, gate):
    team = fleet.tenant("team")
    submit(team, "both", 30, "alpha", "beta")
    assert fleet.summary(submit(team, "beta", 20, "beta"))["passed"] == 20
    assert sum("[both]" in call.prompt for call in beta.calls) <= 8


def test_a_flood_of_single_jobs_takes_turns_too(fleet, alpha, gate):
    flood, other = fleet.tenant("flood"), fleet.tenant("other")
    reference = flood.store(suite(panel("alpha")))
    for n in range(MOST_AHEAD + 30):
        flood.client.submit(reference, {"output": f"[flood] {n}"})
    all_in_line(fleet)
    assert fleet.redis.llen("model.alpha") <= MOST_AHEAD + 5
    job = other.client.submit(reference, {"output": "[other]"})
    assert fleet.count("steps WHERE job_id = %(id)s AND line IS NOT NULL", id=job.id) == 0
    gate.release(1000)
    eventually(lambda: fleet.count("jobs j JOIN verdicts ON job_id = id WHERE owner = 'flood'") == MOST_AHEAD + 30)


def test_a_run_for_a_model_that_nobody_serves_goes_to_its_fallback(fleet):
    run = submit(fleet, "spared", 120, {"name": "spared", "model": "retired", "fallback": "beta"})
    summary = fleet.summary(run)
    assert (summary["passed"], summary["fallbacks"]) == (120, 120)
