import json
import random
from math import comb

import pytest

from tiergate import Error, TierResult, Verdict
from tiergate_console.reports.comparison import compare_runs
from tiergate_models.scoring.comparison import Side, compare
from tiergate_models.scoring.intervals import mean_change, share, share_change
from tiergate_reports.figures import remarks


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
    # 1.96 * sqrt(0.01 / (10 - 1.96 ** 2))
    assert mean_change([0.1, -0.1] * 5, 0.025) == pytest.approx((0, -0.0790, 0.0790), abs=1e-4)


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
    assert compare(before, after, 0.1).regressed is False
    assert compare(after, before).regressed is False


def test_flips_are_named_and_what_does_not_pair_is_counted():
    found = compare(side([[1], [0], [], [1], [1]]), side([[0], [1], [1], [1]], version="2"))
    assert (found.pairs, found.now_failing, found.now_passing) == (3, ["0"], ["1"])
    assert found.inconclusive == 1
    assert found.only_before == 1
    assert found.only_after == 0
    assert found.too_few is True
    assert found.suites_before != found.suites_after


def test_an_id_with_two_verdicts_is_refused():
    with pytest.raises(Error, match="two verdicts"):
        Side("run", [verdict("a", 1), verdict("a", 0)])


@pytest.mark.parametrize("count", [40, 1000])
def test_the_interval_of_the_pass_rate_leaves_out_zero_just_where_mcnemars_test_does(count):
    for gained in range(8):
        for lost in range(25):
            chance = sum(comb(gained + lost, n) for n in range(gained + 1)) / 2 ** (gained + lost)
            assert (share_change(gained, lost, count, 0.01).high < 0) == (chance < 0.01), (gained, lost)


@pytest.mark.parametrize(
    ("lost", "min_drop", "conclusion", "below_zero"),
    [
        (0, 0, "No significant regression.", False),
        (5, 0, "A drop in pass rate, score, panel.a, but there are too few items to tell it from chance.", False),
        (9, 0, "Regression in pass rate, score, panel.a.", True),
        (9, 0.5, "A significant drop in pass rate, score, panel.a, but none larger than --min-drop.", True),
    ],
)
def test_the_conclusion_agrees_with_the_intervals(lost, min_drop, conclusion, below_zero):
    found = compare(side([[1]] * 20), side([[0]] * lost + [[1]] * (20 - lost)), min_drop)
    assert (remarks(found)[-1], {each.change.high < 0 for each in found.changes}) == (conclusion, {below_zero})


@pytest.mark.parametrize(("allowed", "status"), [(None, 0), (2, 0), (1, 1)])
def test_new_failures_can_be_limited_whatever_chance_explains(tmp_path, capsys, allowed, status):
    files = {tmp_path / "before.jsonl": [0, 0] + [1] * 18, tmp_path / "after.jsonl": [1] * 18 + [0, 0]}
    for path, scores in files.items():
        path.write_text("\n".join(verdict(str(n), score).model_dump_json() for n, score in enumerate(scores)))
    assert compare_runs(*map(str, files), 0, allowed, "json") == status
    assert json.loads(capsys.readouterr().out)["too_many_new_failures"] == bool(status)


def test_six_items_that_all_drop_could_be_chance():
    assert not compare(side([[0.9]] * 6), side([[0.8]] * 6)).regressed
