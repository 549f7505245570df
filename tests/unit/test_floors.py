import pytest

from tests.support.floors import APPLIED, TIER, votes
from tiergate import CheckResult, Vote
from tiergate_config.suites.load import built_in_rubrics, built_in_suites, resolve_suite
from tiergate_models.scoring.jobs import ending
from tiergate_models.scoring.panel import escalation_trigger, score_panel
from tiergate_models.scoring.tiers import score_checks
from tiergate_models.suite import ChecksTier, Suite


@pytest.mark.parametrize(
    ("x", "y", "reason"),
    [
        (0.4, 1, None),
        (0.39, 1, 'tier "panel" failed: x is 0.39, below its floor of 0.4'),
        (0.1, 0.3, 'tier "panel" failed: x is 0.1, below its floor of 0.4'),
        (0.4, 0.4, 'tier "panel" scored 0.4, below 0.5'),
    ],
)
def test_a_broken_floor_fails_the_tier_whatever_its_mean_and_is_the_reason(x, y, reason):
    assert ending(Suite(name="s", tiers=[TIER]), [score_panel(APPLIED, votes(x, y), [], None)]).reason == reason


def test_a_checks_tier_has_floors_too_even_on_a_dimension_without_weight():
    checks = [{"use": "not_empty", "dimension": name} for name in "ab"]
    tier = ChecksTier(name="t", kind="checks", dimensions={"a": 1, "b": {"weight": 0, "min": 1}}, checks=checks)
    result = score_checks(tier, [CheckResult(passed=name == "a", dimension=name) for name in "ab"])
    assert (result.status, result.score, result.message.split(";")[0]) == ("failed", 1, "b is 0, below its floor of 1")


@pytest.mark.parametrize(
    ("cast", "trigger"),
    [
        (votes(0.9, 0.9), None),
        (votes(0.44, 0.9), "borderline"),
        (votes(0.36, 0.9), "borderline"),
        (votes(0.9, 0.9, sure_of_x=0.55), "low_confidence"),
        (votes(0.42, 0.1, sure_of_x=0.55), None),
        (votes(0.9, 0.1, sure_of_y=0.55), "low_confidence"),
    ],
)
def test_doubt_about_a_floor_escalates_unless_another_is_surely_broken(cast, trigger):
    assert escalation_trigger(APPLIED, cast, []) == trigger


def test_judges_that_scored_different_lists_do_not_break_the_panel():
    cast = [Vote(scores={"x": 1, "y": 1}, confidence=1, entry_scores={"x": each}) for each in ([1, 0], [0.5], [0, 0])]
    assert score_panel(APPLIED, cast, [], None).entry_scores == {"x": [0.5, 0]}


def test_a_new_weight_under_extend_keeps_the_floor_and_the_condition():
    suite = resolve_suite({"extend": "rag", "tiers": [{"name": "panel", "dimensions": {"correctness": 3}}]})
    panel = suite.tiers[1]
    assert (panel.weights["correctness"], panel.floors["correctness"], panel.conditions) == (
        3,
        0.5,
        {"correctness": "reference"},
    )


def test_grounded_escalates_with_the_groundedness_rubric():
    assert built_in_suites()["grounded"].rubrics["faithfulness"] == built_in_rubrics()["groundedness"]


@pytest.mark.parametrize("name", [name for name, each in built_in_suites().items() if not each.is_pairwise])
def test_no_built_in_suite_passes_an_item_that_fails_one_dimension_outright(name):
    panel = built_in_suites()[name].tiers[1]
    for flaw in panel.dimensions:
        vote = Vote(scores=dict.fromkeys(panel.dimensions, 0.95) | {flaw: 0.02}, confidence=1.0)
        result = score_panel(panel, [vote], [], None)
        assert result.status == "failed"
        assert result.message.startswith(f"{flaw} is 0.02, below its floor")
