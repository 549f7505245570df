import threading

from tests.support.fleet import PATIENCE, eventually
from tests.support.model_server import as_the_item_says
from tests.support.suites import GATE, panel, suite

LAST = GATE | {"name": "last", "cost": 10}
SENIOR = {"judge": {"name": "senior", "model": "large", "cost": 2, "cost_per_token": 0.01}}


def test_a_job_passes_through_every_tier_and_the_record_keeps_each_vote(fleet):
    verdict = fleet.evaluate(suite(GATE, panel("alpha", "beta", cost=1), LAST), id="a1", output="alpha=1 beta=0.8")
    assert (verdict.item_id, verdict.outcome, verdict.passed_tiers) == ("a1", "pass", ["gate", "panel", "last"])
    assert (verdict.score, verdict.confidence, verdict.total_cost) == (0.911111111, 0.9, 11)
    vote = verdict.tiers[1].votes[1]
    assert (vote.judge, vote.model, vote.digest, vote.method, vote.tokens) == (
        "beta",
        "beta",
        "digest-of-beta",
        "logprobs",
        100,
    )
    kept = fleet.db.run("SELECT body FROM votes WHERE job_id = %(job)s", {"job": verdict.job_id})
    assert [row.body["replies"] for row in kept] == [["Yes"], ["Yes"]]
    assert fleet.count("tier_results WHERE job_id = %(job)s", job=verdict.job_id) == 3


def test_the_judges_of_one_panel_overlap_in_time(fleet, alpha, beta):
    both_asked = threading.Barrier(2, timeout=PATIENCE)

    def only_together(call):
        both_asked.wait()
        return as_the_item_says(call)

    alpha.script = beta.script = only_together
    assert fleet.evaluate(suite(panel("alpha", "beta")), output="x").outcome == "pass"
    (first,), (second,) = alpha.calls, beta.calls
    assert max(first.started, second.started) <= min(first.ended, second.ended)


def test_failed_required_tier_skips_the_panel(fleet, alpha, beta):
    verdict = fleet.evaluate(suite(GATE, panel("alpha", "beta", cost=1), LAST), output=" ")
    assert (verdict.failed_at, verdict.cost_avoided) == ("gate", 11)
    assert [tier.status for tier in verdict.tiers] == ["failed", "skipped", "skipped"]
    # A later job through the same queues shows that nothing of the first was still on its way.
    fleet.evaluate(suite(GATE, panel("alpha", "beta")), output="later")
    assert [call.prompt.count("later") for call in alpha.calls + beta.calls] == [1, 1]
    assert fleet.count("steps WHERE job_id = %(job)s", job=verdict.job_id) == 0


def test_nothing_runs_after_a_failed_panel(fleet, beta):
    verdict = fleet.evaluate(suite(panel("alpha"), panel("beta", name="second")), output="alpha=0.1")
    fleet.evaluate(suite(panel("beta")), output="later")
    assert (verdict.failed_at, len(beta.calls)) == ("panel", 1)


def test_disagreement_escalates_to_a_judge_who_sees_the_votes(fleet, beta):
    verdict = fleet.evaluate(suite(panel("alpha", "beta", escalation=SENIOR), LAST), output="alpha=0.1 large=0.9")
    escalation = verdict.tiers[0].escalation
    assert (escalation.trigger, escalation.vote.method, escalation.vote.cost) == ("disagreement", "reasoned", 3)
    assert (escalation.review, escalation.trust) == ("sound: Scripted reasoning.", {"alpha": 0.25, "beta": 0.25})
    assert (verdict.outcome, verdict.score, verdict.confidence, verdict.total_cost) == ("pass", 0.9, 0.9, 13)
    assert "- alpha: 0.10" in beta.calls[-1].prompt


def test_a_sure_panel_never_calls_the_large_model(fleet, beta):
    verdict = fleet.evaluate(suite(panel("alpha", "beta", escalation=SENIOR)), output="x")
    assert (verdict.tiers[0].escalation, [call.model for call in beta.calls]) == (None, ["beta"])


def test_recorded_votes_and_assertions_need_no_model(fleet):
    judges = [{"name": name, "recorded": f"votes.{name}"} for name in "ab"]
    tier = panel(*judges, dimensions=["x", "y"], assertions=[{"use": "not_empty", "field": "truth", "dimension": "y"}])
    verdict = fleet.evaluate(suite(tier), votes={"a": 1, "b": {"scores": {"x": 0.4, "y": 1}, "confidence": 0.5}})
    assert (verdict.outcome, verdict.tiers[0].dimensions) == ("fail", {"x": 0.8, "y": 0.25})


def test_a_cancelled_job_is_inconclusive_and_its_queued_steps_call_no_model(fleet, alpha):
    release = threading.Event()
    alpha.script = lambda call: release.wait(PATIENCE) and as_the_item_says(call)
    reference = fleet.store(suite(GATE, panel("alpha")))
    blocker = fleet.client.submit(reference, {"output": "blocker"})
    eventually(lambda: alpha.calls)
    queued = fleet.client.submit(reference, {"output": "queued"})
    eventually(lambda: fleet.count("steps WHERE job_id = %(job)s AND kind = 'judges'", job=queued.id))
    verdict = fleet.client.cancel(queued.id).verdict
    release.set()
    assert (verdict.outcome, verdict.reason_code, verdict.passed_tiers) == ("inconclusive", "cancelled", ["gate"])
    assert fleet.client.wait(blocker).outcome == fleet.client.cancel(blocker).verdict.outcome == "pass"
    fleet.evaluate(suite(panel("alpha")), output="later")
    assert not any("queued" in call.prompt for call in alpha.calls)


def test_an_interrupted_tier_gets_its_row_with_what_it_had_spent(fleet):
    judges = [{"name": "paid", "model": "alpha", "cost": 2}, "unserved"]
    job = fleet.client.submit(fleet.store(suite(GATE, panel(*judges, cost=1), LAST)), {"output": "x"})
    eventually(lambda: fleet.count("votes WHERE job_id = %(job)s", job=job.id))
    verdict = fleet.client.cancel(job).verdict
    rows = fleet.db.run(
        "SELECT status, cost FROM tier_results WHERE job_id = %(job)s ORDER BY position", {"job": job.id}
    )
    assert (rows, verdict.total_cost) == ([("passed", 0), ("error", 3)], 3)


def test_a_job_past_its_deadline_is_inconclusive_with_nobody_waiting_on_it(fleet):
    job = fleet.client.submit(fleet.store(suite(panel("unserved"), deadline=0.5)), {"output": "x"})
    eventually(lambda: fleet.count("verdicts WHERE job_id = %(job)s", job=job.id))
    verdict = fleet.client.wait(job)
    assert verdict.reason_code == "deadline"
    assert "it was waiting for" in verdict.reason


def test_a_lost_message_is_sent_again(fleet, alpha):
    release = threading.Event()
    alpha.script = lambda call: release.wait(PATIENCE) and as_the_item_says(call)
    run = fleet.submit_run(fleet.store(suite(panel("alpha"), LAST)), [{"output": f"item {n}"} for n in range(5)])
    eventually(lambda: alpha.calls and fleet.redis.llen("model.alpha|6") >= 2)
    fleet.redis.delete("model.alpha|6")
    release.set()
    assert (fleet.summary(run)["passed"], len(alpha.calls)) == (5, 5)
