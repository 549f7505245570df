import pytest
from hypothesis import given
from hypothesis import strategies as st

from tiergate import CheckResult, Escalation, Vote
from tiergate_models.scoring.panel import escalation_trigger, score_panel
from tiergate_models.scoring.votes import UnusableVote, usable_vote
from tiergate_models.suite import PanelTier

JUDGES = [{"name": name, "recorded": name} for name in "abc"]
ALONE = PanelTier(name="panel", kind="panel", cost=1, dimensions={"x": 3, "y": 1}, judges=JUDGES)
TIER = PanelTier(**dict(ALONE) | {"escalation": {"judge": {"name": "senior", "recorded": "senior"}}})
BROKEN = Vote(judge="c", error="no score")


def vote(x, y=None, confidence=1.0, **more):
    return Vote(scores={"x": x, "y": x if y is None else y}, confidence=confidence, **more)


def test_dimensions_are_weighted_by_confidence_and_the_tier_by_dimension():
    result = score_panel(ALONE, [vote(1, 0.5, 0.9), vote(0.6, 0.5, 0.3), BROKEN], [], None)
    assert result.dimensions == {"x": 0.9, "y": 0.5}
    assert result.score == 0.8
    assert result.confidence == 0.6
    assert result.status == "passed"
    assert result.needs_review is True


@pytest.mark.parametrize(
    ("votes", "trigger"),
    [
        ([vote(0.9)] * 3, None),
        ([vote(0.9), BROKEN, BROKEN], "no_quorum"),
        ([vote(0.9), BROKEN], "no_quorum"),
        ([Vote(scores={"x": 1}, confidence=1)] * 3, "no_quorum"),
        ([vote(0.1, confidence=0.59), vote(0.9, confidence=0.6)], "low_confidence"),
        ([vote(0.9, confidence=0.6)] * 3, None),
        ([vote(1), vote(1), vote(1, 0.69)], "disagreement"),
        ([vote(1), vote(1), vote(1, 0.7)], None),
        ([vote(0.749)] * 3, "borderline"),
        ([vote(0.75)] * 3, None),
        ([vote(0.65)] * 3, None),
    ],
)
def test_the_first_trigger_that_holds_escalates(votes, trigger):
    assert escalation_trigger(TIER, votes, []) == trigger


def test_without_an_escalation_judge_no_quorum_is_an_error_and_doubt_is_ignored():
    assert escalation_trigger(ALONE, [vote(0), vote(1)], []) is None
    result = score_panel(ALONE, [vote(1), BROKEN], [], None)
    assert (result.status, result.score, result.message) == ("error", None, 'no quorum: judge "c": no score')


def test_the_escalation_vote_replaces_the_panels_and_adds_its_cost():
    escalation = Escalation(trigger="disagreement", vote=vote(0.2, confidence=0.8, cost=4))
    result = score_panel(TIER, [vote(1, cost=0.5), vote(0.5)], [], escalation)
    assert (result.status, result.score, result.confidence, result.cost) == ("failed", 0.2, 0.8, 5.5)


def test_the_panel_stands_for_review_when_the_escalation_judge_gives_no_vote():
    result = score_panel(TIER, [vote(0.72)] * 3, [], Escalation(trigger="borderline", vote=BROKEN))
    assert result.status == "passed"
    assert result.score == 0.72
    assert result.needs_review is True


@pytest.mark.parametrize(("dimension", "expected"), [("y", {"x": 1, "y": 0.25}), (None, {"x": 0.25, "y": 0.25})])
def test_a_failed_assertion_caps_the_escalation_judge_too(dimension, expected):
    assertions = [CheckResult(passed=False, dimension=dimension), CheckResult(passed=True, dimension="x")]
    result = score_panel(TIER, [vote(0.1)] * 3, assertions, Escalation(trigger="borderline", vote=vote(1)))
    assert result.dimensions == expected


@pytest.mark.parametrize("bad", [None, "0.5", True, float("nan"), float("inf"), -0.1, 1.01, [1]])
def test_a_vote_is_never_clamped_or_guessed(bad):
    with pytest.raises(UnusableVote, match='score for "x"'):
        usable_vote({"x": bad}, 1, ["x"])
    with pytest.raises(UnusableVote, match="confidence"):
        usable_vote({"x": 1}, bad, ["x"])


def test_a_confidence_of_zero_is_unusable():
    with pytest.raises(UnusableVote, match="above 0"):
        usable_vote({"x": 1}, 0, ["x"])


VOTES = st.lists(st.builds(vote, st.floats(0, 1), st.floats(0, 1), st.floats(0.01, 1)), min_size=1, max_size=6)


@given(VOTES.flatmap(lambda votes: st.tuples(st.just(votes), st.permutations(votes))))
def test_the_order_of_votes_never_matters(orders):
    first, second = (score_panel(ALONE, list(votes), [], None).model_dump(exclude={"votes"}) for votes in orders)
    assert first == second
    assert 0 <= first["score"] <= 1


def test_a_stored_panel_that_is_calibrated_and_has_a_condition_asks_for_review():
    fitted_on = {"file": "f", "items": 1, "data": "d", "setup": "s"}
    level = {"intercept": 0, "weights": {"a": {"x": 1, "y": 1}}, "threshold": 0.5}
    calibration = {"target": 0.9, "risk": 0.1, "fitted_on": fitted_on, "panel": level}
    tier = PanelTier(**dict(ALONE) | {"calibration": calibration, "dimensions": {"x": 1, "y": {"when": "absent"}}})
    votes = [Vote(judge=name, scores={"x": 0.9}, confidence=1) for name in "abc"]
    result = score_panel(tier.for_item({}), votes, [], None)
    assert result.score == 0.9
    assert result.needs_review is True
