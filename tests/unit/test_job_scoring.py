import pytest

from tiergate import CheckResult
from tiergate_models.scoring.jobs import ending, verdict_for
from tiergate_models.scoring.tiers import errored, score_checks, scored
from tiergate_models.suite import ChecksTier, Suite


def tier(name="t", **keys):
    return ChecksTier(name=name, kind="checks", checks=[{"use": "not_empty"}], **keys)


def verdict(*tiers_and_scores, **keys):
    """Run tiers with these scores, where None is an error, for as long as the rules say."""
    suite = Suite(name="s", tiers=[tier for tier, _ in tiers_and_scores], **keys)
    results = []
    for each, score in tiers_and_scores:
        results.append(errored(each, "broke") if score is None else scored(each, score))
        if end := ending(suite, results):
            return verdict_for(suite, results, end)
    raise AssertionError("the job never ended")


def test_checks_score_the_weighted_mean_of_their_dimensions():
    checks = [CheckResult(passed=passed, dimension=name) for name, passed in [("a", True), ("a", False), ("b", True)]]
    assert score_checks(tier(dimensions={"a": 4, "b": 1}), checks).score == 0.6
    assert score_checks(tier(), checks).score == 0.666666667


def test_a_failed_critical_check_fails_the_tier_whatever_its_score():
    result = score_checks(tier(pass_threshold=0), [CheckResult(passed=False, score=0.9, severity="critical")])
    assert (result.status, result.score) == ("failed", 0.9)


def test_a_check_that_broke_is_an_error_unless_a_critical_one_failed():
    broke = CheckResult(id="c", passed=None, error="boom")
    assert score_checks(tier(), [CheckResult(passed=False), broke]).status == "error"
    result = score_checks(tier(), [CheckResult(passed=False, severity="critical"), broke])
    assert (result.status, result.score) == ("failed", None)


def test_scores_are_rounded_before_they_are_compared():
    assert scored(tier(pass_threshold=0.8), 0.1 + 0.7).status == "passed"


def test_a_failed_required_tier_skips_the_rest_and_counts_their_cost_as_avoided():
    result = verdict((tier("a", cost=0.1), 1), (tier("b", cost=0.2), 0.5), (tier("c", cost=7), 1))
    assert (result.outcome, result.action, result.reason_code, result.failed_at) == (
        "fail",
        "block",
        "tier_failed",
        "b",
    )
    assert (result.score, result.grade, result.total_cost, result.cost_avoided) == (0.75, "FAIL", 0.3, 7)
    assert ([each.status for each in result.tiers], result.passed_tiers) == (["passed", "failed", "skipped"], ["a"])


def test_an_inconclusive_job_has_no_score():
    result = verdict((tier("a"), 1), (tier("b"), None), on_inconclusive="warn")
    assert (result.outcome, result.action, result.reason_code) == ("inconclusive", "warn", "tier_error")
    assert (result.score, result.rating, result.grade, result.failed_at) == (None, None, None, None)


@pytest.mark.parametrize(("weight", "last", "outcome"), [(0, 1, "pass"), (1, 1, "inconclusive"), (1, 0, "fail")])
def test_an_optional_tier_that_errors(weight, last, outcome):
    result = verdict((tier("a", required=False, weight=weight), None), (tier("b"), last))
    assert result.outcome == outcome
    assert result.needs_review is True
    assert result.action == ("warn" if outcome == "pass" else "block")


def test_the_suites_threshold_fails_a_job_that_no_tier_failed():
    result = verdict((tier(required=False), 0.4), pass_threshold=0.5)
    assert (result.outcome, result.reason_code, result.failed_at) == ("fail", "below_threshold", None)


@pytest.mark.parametrize(
    ("score", "grade"), [(0.75, "STRONG_PASS"), (0.749, "PASS"), (0.625, "PASS"), (0.6, "WEAK_PASS")]
)
def test_grades(score, grade):
    assert verdict((tier(pass_threshold=0), score)).grade == grade


def test_gates_alone_pass_without_a_score():
    result = verdict((tier(weight=0), 1))
    assert (result.outcome, result.score, result.grade, result.confidence) == ("pass", None, None, None)
