import random

import pytest

from tiergate import Error, TierResult, Verdict
from tiergate_models.scoring.comparison import Side, compare
from tiergate_models.scoring.intervals import mean_change, share


def verdict(name, *scores, version="1"):
    score = sum(scores) / len(scores) if scores else None
    outcome = "inconclusive" if score is None else "pass" if score >= 0.5 else "fail"
    tier = TierResult(name="panel", status="passed", dimensions=dict(zip("abcd", scores, strict=False)))
    return Verdict(
        item_id=name, suite="s", suite_version=version, outcome=outcome, action="warn", score=score, tiers=[tier]
    )


def side(scores, **keys):
    return Side("run", [verdict(str(n), *each, **keys) for n, each in enumerate(scores)])


def test_intervals_match_their_tables():
    assert share(8, 10) == pytest.approx((0.8, 0.4902, 0.9433), abs=1e-4)
    assert mean_change([0.1, -0.1] * 5) == pytest.approx((0, -0.0754, 0.0754), abs=1e-4)


@pytest.mark.parametrize("items", [12, 60])
def test_noise_alone_is_seldom_called_a_regression(items):
    alarms = 0
    for seed in range(300):
        rng = random.Random(seed)
        truth = [rng.uniform(0.3, 0.7) for _ in range(items)]
        runs = [side([[each + rng.gauss(0, 0.1) for _ in range(4)] for each in truth]) for _ in range(2)]
        alarms += compare(*runs).regressed
    assert alarms <= 15


def test_a_real_drop_is_a_regression_only_if_it_is_larger_than_the_least():
    before, after = side([[0.9, 0.9]] * 30), side([[0.9, 0.8]] * 30)
    assert [change.name for change in compare(before, after).changes if change.regression] == ["score", "panel.b"]
    assert [compare(before, after, 0.1).regressed, compare(after, before).regressed] == [False, False]


def test_flips_are_named_and_what_does_not_pair_is_counted():
    found = compare(side([[1], [0], [], [1], [1]]), side([[0], [1], [1], [1]], version="2"))
    assert (found.pairs, found.now_failing, found.now_passing) == (3, ["0"], ["1"])
    assert (found.inconclusive, found.only_before, found.only_after, found.too_few) == (1, 1, 0, True)
    assert found.suites_before != found.suites_after


def test_an_id_with_two_verdicts_is_refused():
    with pytest.raises(Error, match="two verdicts"):
        Side("run", [verdict("a", 1), verdict("a", 0)])
