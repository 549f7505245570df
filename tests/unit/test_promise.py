import numpy as np
import pytest

from tests.support.simulation import WORLDS, simulate, trials
from tiergate_console.calibration.bounds import design_effect, lower_bound
from tiergate_console.calibration.combining import probabilities
from tiergate_console.calibration.findings import conclusion
from tiergate_console.calibration.promise import calibrate, split
from tiergate_models.scoring.calibrated import probability


@pytest.mark.parametrize("world", WORLDS)
def test_the_promise_holds_in_nine_trials_of_ten(world):
    results = list(trials(125, 600, 0.9, **WORLDS[world]))
    assert np.mean([agreement is None or agreement >= 0.9 for agreement, _ in results]) >= 0.9
    if world == "good judges":
        assert np.mean([decided for _, decided in results]) > 0.8


def test_a_useless_judge_is_not_certified_though_always_passing_would_meet_the_target():
    assert [decided for _, decided in trials(100, 300, 0.85, judges=[0], bad=0.08)] == [0] * 100


def test_a_biased_judge_is_corrected_a_contrary_one_reversed_and_a_useless_one_ignored():
    samples = simulate(np.random.default_rng(1), 2000, judges=[2, -2, 0])
    fit = calibrate(samples, 0.85, 0.1)
    assert {name: weights["sound"] > 0 for name, weights in fit.panel.weights.items()} == {
        "judge0": True,
        "judge1": False,
    }
    assert probabilities(fit.panel, samples).mean() == pytest.approx(0.5, abs=0.03)
    scores = {name: {"sound": score} for (name, _), score in zip(samples.columns, samples.scores[0], strict=True)}
    assert probability(fit.panel, scores) == pytest.approx(probabilities(fit.panel, samples)[0])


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
    assert ("97.0% cannot be promised" in said, "The most that could be" in said, "t would take roughly" in said) == (
        True,
    ) * 3
