from dataclasses import replace

import numpy as np
import pytest

from tests.support.simulation import WORLDS, simulate, trials
from tiergate_console.calibration import promise
from tiergate_console.calibration.bounds import design_effect, lower_bound
from tiergate_console.calibration.escalation_fit import follow_senior
from tiergate_console.calibration.findings import conclusion
from tiergate_console.calibration.promise import calibrate, decisions, split
from tiergate_console.calibration.regression import probabilities
from tiergate_models.scoring.calibrated import probability


def broken_promises(results, target):
    return np.mean([agreement is not None and agreement < target for agreement, _ in results])


@pytest.mark.parametrize("world", WORLDS)
def test_the_promise_holds_in_nine_trials_of_ten(world):
    results = list(trials(125, 600, 0.9, **WORLDS[world]))
    assert broken_promises(results, 0.9) <= 0.1
    if world == "good judges":
        assert np.mean([decided for _, decided in results]) > 0.8


def test_near_the_target_most_trials_promise_and_it_is_the_bound_that_keeps_them_true(monkeypatch):
    results = list(trials(40, 1500, 0.9, judges=[1.5]))
    assert np.mean([agreement is not None for agreement, _ in results]) > 0.8
    assert broken_promises(results, 0.9) <= 0.1
    monkeypatch.setattr(promise, "lower_bound", lambda agreed, count, *_: agreed / max(count, 1))
    assert broken_promises(trials(40, 1500, 0.9, judges=[1.5]), 0.9) > 0.2


def test_a_useless_judge_is_not_certified_though_always_passing_would_meet_the_target():
    assert [decided for _, decided in trials(100, 300, 0.85, judges=[0], bad=0.08)] == [0] * 100


def test_a_biased_judge_is_corrected_and_a_contrary_or_useless_one_ignored():
    samples = simulate(np.random.default_rng(1), 2000, judges=[2, -2, 0])
    fit = calibrate(samples, 0.85, 0.1)
    assert {name: weights["sound"] > 0 for name, weights in fit.panel.weights.items()} == {"judge0": True}
    assert probabilities(fit.panel, samples).mean() == pytest.approx(0.5, abs=0.03)
    scores = {name: {"sound": score} for (name, _), score in zip(samples.columns, samples.scores[0], strict=True)}
    assert probability(fit.panel, scores) == pytest.approx(probabilities(fit.panel, samples)[0])


def test_a_judge_that_is_always_wrong_gets_no_weight_however_few_the_labels():
    samples = simulate(np.random.default_rng(0), 49, judges=[0.5, -50])
    assert "judge1" not in calibrate(samples, 0.8, 0.1).panel.weights


def following(rng, count, **world):
    """Labelled by the senior, which is not among the panel's columns."""
    return replace(simulate(rng, count, senior=50, **world), labelled_by_senior=True)


@pytest.mark.parametrize("world", [{"judges": [2.5]}, {"judges": [1.2, 0], "group": 5}])
def test_a_cascade_gives_its_seniors_answer_as_often_as_promised_in_nine_trials_of_ten(world):
    everyone = following(np.random.default_rng(10**6), 30_000, **world)
    fits = [follow_senior(following(np.random.default_rng(seed), 600, **world), 0.95, 0.1) for seed in range(60)]
    made = [decisions(fit.panel, None, everyone) for fit in fits]
    assert np.mean([(each.passes == everyone.labels).mean() >= 0.95 for each in made]) >= 0.9
    assert np.mean([each.escalated.mean() for each in made]) < 0.7


def test_a_useless_panel_escalates_everything_and_says_whose_answer_it_follows():
    fit = follow_senior(following(np.random.default_rng(0), 300, judges=[0]), 0.9, 0.1)
    said = " ".join(conclusion(fit, 300, 0.9, 0.1, grouped=False))
    assert fit.certified is False
    assert "escalates every item" in said
    assert '"senior", not with people' in said


def test_no_group_is_both_fitted_and_tested_on():
    samples = simulate(np.random.default_rng(0), 600, judges=[1], group=6)
    chosen = split(samples)
    assert (chosen.sum(), set(samples.groups[chosen]) & set(samples.groups[~chosen])) == (180, set())


def test_the_bound_and_the_design_effect_by_hand():
    assert lower_bound(20, 20, 0.05) == pytest.approx(0.05 ** (1 / 20))
    assert design_effect(np.array([True] * 6 + [False] * 3), np.arange(9) // 3, likeness=0) == pytest.approx(3)
    assert design_effect(np.array([True] * 6 + [False] * 3), np.arange(9), likeness=1) == 1


def test_a_target_out_of_reach_says_what_is_within_it_and_how_many_labels_it_takes():
    fit = calibrate(simulate(np.random.default_rng(0), 80, judges=[4]), 0.97, 0.1)
    said = " ".join(conclusion(fit, 80, 0.97, 0.1, grouped=False))
    assert not fit.certified
    assert "97.0% cannot be promised" in said
    assert "The most that could be" in said
    assert "t would take roughly" in said
