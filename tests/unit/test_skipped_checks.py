import pytest

from tests.support.floors import APPLIED, votes
from tiergate import CheckResult
from tiergate_models.scoring.panel import score_panel
from tiergate_models.scoring.tiers import score_checks
from tiergate_models.suite import ChecksTier


def skipped(dimension, **keys):
    return CheckResult(id="far", passed=None, skipped=True, dimension=dimension, message="no truth", **keys)


def scored(checks, **dimensions):
    tier = ChecksTier(name="t", kind="checks", pass_threshold=0.5, dimensions=dimensions, checks=[{"use": "any"}])
    return score_checks(tier, checks)


def test_a_skipped_check_counts_neither_way():
    made = [CheckResult(passed=passed, dimension="x") for passed in (True, False)]
    result = scored([*made, skipped("x"), skipped("y")], x=1, y=9)
    assert result.score == 0.5
    assert result.dimensions == {"x": 0.5}
    assert result.counts["x"].total == 2
    assert result.needs_review is False


@pytest.mark.parametrize(("check", "y"), [(skipped("y", severity="critical"), 1), (skipped("y"), {"min": 0.5})])
def test_skipping_what_could_have_failed_the_tier_alone_needs_review(check, y):
    result = scored([CheckResult(passed=True, dimension="x"), check], x=1, y=y)
    assert result.status == "passed"
    assert result.needs_review is True


def test_a_tier_in_which_nothing_that_counts_was_checked_does_not_pass():
    results = scored([skipped(None)]), scored([CheckResult(passed=True, dimension="x"), skipped("y")], x=0, y=1)
    assert {(each.status, each.message) for each in results} == {
        ("error", "every check that counts was skipped; far: no truth")
    }


def test_a_skipped_assertion_caps_nothing():
    assert score_panel(APPLIED, votes(1.0, 1.0), [skipped("x")], None).score == 1
