"""A critique never costs a score."""

import threading

import pytest

from tests.support.fleet import PATIENCE, eventually
from tests.support.model_server import as_the_item_says
from tests.support.suites import GATE, panel, suite

PAIR = [{"name": name, "model": "alpha", "role": f"You are {name}."} for name in ("first", "second")]


@pytest.fixture
def release(alpha, beta):
    """Until this is set, no critique is answered."""
    release = threading.Event()

    def script(call):
        if call.asks_for and "score" not in call.asks_for:
            release.wait(PATIENCE)
        return as_the_item_says(call)

    alpha.script = beta.script = script
    yield release
    release.set()


def test_a_caller_that_fails_open_still_gets_the_failure(fleet, release):
    reference = fleet.store(suite(panel("alpha"), critique="failing"))
    verdict = fleet.client.evaluate(reference, {"output": "alpha=0.1"}, timeout=8, fail_open=True)
    assert (verdict.outcome, verdict.action, verdict.score) == ("fail", "block", 0.1)
    assert verdict.tiers[0].votes[0].critique is None


def test_time_is_left_for_the_servers_other_model_the_escalation_and_later_tiers(fleet, release):
    tier = panel(
        "beta", {"name": "other", "model": "qwen3:14b"}, escalation={"judge": {"name": "senior", "model": "large"}}
    )
    verdict = fleet.evaluate(suite(tier, GATE, critique="always", deadline=8), output="beta=0.1")
    assert [vote.scores for vote in verdict.tiers[0].votes] == [{"sound": 0.1}, {"sound": 0.95}]
    assert verdict.outcome == "pass"
    assert verdict.score == 0.95
    assert verdict.needs_review is False


def test_the_next_judge_on_the_model_keeps_its_time(fleet, release):
    verdict = fleet.evaluate(suite(panel(*PAIR, timeout=3), critique="failing"), output="alpha=0.1")
    assert (verdict.outcome, [vote.scores for vote in verdict.tiers[0].votes]) == ("fail", [{"sound": 0.1}] * 2)


def test_every_score_is_on_record_before_a_critique_starts_and_then_gains_it(fleet, alpha, release):
    judges = [judge | {"cost": 1, "cost_per_token": 0.01} for judge in PAIR]
    job = fleet.client.submit(fleet.store(suite(panel(*judges), critique="failing")), {"output": "alpha=0.1"})
    eventually(lambda: len(alpha.calls) == 3)
    assert fleet.count("votes WHERE job_id = %(job)s", job=job.id) == 2
    release.set()
    votes = fleet.client.wait(job).tiers[0].votes
    assert [(vote.critique, vote.tokens, vote.cost) for vote in votes] == [("sound: Scripted reasoning.", 200, 3)] * 2
    assert fleet.count("votes WHERE job_id = %(job)s AND tokens = 200", job=job.id) == 2


def test_a_critique_that_is_cut_short_does_not_bill_a_cached_vote_again(fleet, release):
    document = suite(panel({"name": "j", "model": "alpha", "cost": 1}, timeout=2), critique="failing")
    votes = [fleet.evaluate(document, output="alpha=0.1").tiers[0].votes[0] for _ in range(2)]
    assert [(vote.cached, vote.cost) for vote in votes] == [(False, 1), (True, 0)]
