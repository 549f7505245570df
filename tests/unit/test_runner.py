"""What the runner writes for each way in which a step can go. The store is a list of those writes."""

import time
from types import SimpleNamespace

import pytest

from tests.support.steps import claim_of
from tests.support.suites import GATE, panel, suite
from tiergate_config.settings import Settings
from tiergate_config.suites.load import resolve_suite
from tiergate_models.interruptions import TryAgain
from tiergate_models.steps import Step
from tiergate_models.verdict import TierResult, Vote, VoteRecord
from tiergate_store.db.database import StoreUnavailable
from tiergate_worker.steps import plan, runner
from tiergate_worker.steps.context import Progress, Resources
from tiergate_worker.tiers.panel import Round

JUDGES = [{"name": "a", "model": "alpha"}, {"name": "r", "recorded": "r"}, {"name": "b", "model": "Alpha:latest"}]
SUITE = resolve_suite(suite(GATE, panel(*JUDGES), GATE | {"name": "last"}))
PASSED, FAILED = (
    TierResult(name="gate", status=status, score=score) for status, score in [("passed", 1), ("failed", 0)]
)


@pytest.fixture
def run(monkeypatch):
    def run(claim, handler, *, answers=(), evaluated=SUITE, stopping=False):
        """The step's note, what it leaves to be published, and its writes. Each write gives the next of `answers`."""
        writes, remaining = [], iter(answers)

        def write(*what):
            writes.append(what)
            if isinstance(answer := next(remaining, True), Exception):
                raise answer
            return answer

        store = SimpleNamespace(
            claim_step=lambda *_: claim,
            complete=lambda db, claim, successors, **found: write("complete", [step.key for step in successors]),
            conclude=lambda db, claim, conclusion: write("conclude", conclusion.end.code, conclusion.last),
            release=lambda db, claim, **how: write("release", how),
        )
        monkeypatch.setattr(runner, "claims", store)
        monkeypatch.setattr(runner, "end_jobs", lambda db, ids, end: write("end", end.code))
        monkeypatch.setattr(runner, "suite_at", lambda *_: evaluated)
        monkeypatch.setattr(runner, "handle", lambda *_: handler())
        after = runner.Runner(Resources(Settings(lease=3600), None, None, lambda: stopping), 4).run("job", "key")
        return after.note, after.onward and [step.key for step in after.onward[1].steps], writes

    return run


def untouched():
    raise AssertionError("the step was worked on")


def test_a_duplicate_message_does_nothing(run):
    assert run(None, untouched) == ("nothing to do", None, [])


def test_a_passed_tier_commits_the_next_one_and_publishes_just_that(run):
    assert run(claim_of(), lambda: Progress(PASSED)) == ("tier passed", ["panel"], [("complete", ["panel"])])


def test_a_failed_required_tier_commits_with_the_verdict(run):
    assert run(claim_of(), lambda: Progress(FAILED)) == ("verdict: fail", None, [("conclude", "tier_failed", FAILED)])


def test_a_panel_commits_one_member_for_each_model_and_then_its_callback(run):
    voting = plan.voting(SUITE, 1, Round(SUITE.tiers[1].judges, [], 0))
    keys = ["panel: a, b", "panel: r", "panel (votes)"]
    assert run(claim_of(), lambda: Progress(successors=voting)) == ("sent to judges", keys, [("complete", keys)])
    assert [(step.queue, step.waiting) for step in voting] == [("model.alpha", 0), ("control", 0), ("control", 2)]


@pytest.mark.parametrize("members", [1, 2])
def test_any_of_a_rounds_members_lead_to_its_callback_and_the_later_tiers(members):
    together, in_turn = plan.route(SUITE, plan.voting(SUITE, 1, Round(SUITE.tiers[1].judges, [], 0))[:members])
    assert (len(together), [step.key for step in in_turn]) == (members, ["panel (votes)", "last"])


def test_a_member_leaves_the_callback_to_its_chord(run):
    voted = Progress(vote=VoteRecord(vote=Vote()), callback="panel (votes)")
    assert run(claim_of(Step("panel: r", "judges", 1, "control")), lambda: voted) == ("voted", None, [("complete", [])])


def test_a_passing_fault_hands_the_step_back(run):
    def busy():
        raise TryAgain("busy", delay=5, counts=False)

    assert run(claim_of(), busy) == ("handed back", None, [("release", {"delay": 5, "counts": False})])


def test_a_lapsed_claim_publishes_nothing(run):
    assert run(claim_of(), lambda: Progress(PASSED), answers=[False])[:2] == ("abandoned", None)


def test_an_overdue_job_is_ended_without_work(run):
    assert run(claim_of(deadline=time.monotonic()), untouched) == ("abandoned", None, [("end", "deadline")])


def test_a_result_that_comes_after_the_deadline_is_not_a_verdict(run):
    claim = claim_of()

    def slowly():
        claim.deadline = time.monotonic()
        return Progress(FAILED)

    assert run(claim, slowly)[2] == [("end", "deadline")]


def test_a_disabled_suite_ends_before_its_first_tier(run):
    disabled = SUITE.model_copy(update={"enabled": False})
    assert run(claim_of(), untouched, evaluated=disabled)[2] == [("conclude", "disabled", None)]


def test_a_result_outwaits_the_database_unless_the_worker_is_stopping(run):
    results, outage = iter([Progress(PASSED)] * 2), [StoreUnavailable("away")]
    assert run(claim_of(), results.__next__, answers=outage)[2] == [("complete", ["panel"])] * 2
    with pytest.raises(StoreUnavailable):
        run(claim_of(), results.__next__, answers=outage, stopping=True)


def test_a_step_whose_handler_always_breaks_ends_its_job_on_the_last_attempt(run):
    assert run(claim_of(attempt=4), lambda: {}["kind"])[2] == [("release", {"delay": 0, "counts": True})]
    assert run(claim_of(attempt=5), lambda: {}["kind"]) == ("given up", None, [("end", "tier_error")])
