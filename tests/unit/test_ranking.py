import random
import re

import pytest

from tests.support.tournaments import means
from tiergate_console.pairs.schedule import tournament
from tiergate_reports.pairs import words
from tiergate_reports.pairs.conclusions import Gaps, Gate, of_comparison, of_ranking
from tiergate_reports.pairs.matches import Match
from tiergate_reports.pairs.preference import length_effect, position_biases, preference_in
from tiergate_reports.pairs.ratings import rate


def matches(wins=0, losses=0, ties=0, undecided=0):
    results = [1] * wins + [0] * losses + [0.5] * ties + [None] * undecided
    return [Match(str(n), "new", "old", result) for n, result in enumerate(results)]


@pytest.mark.parametrize(
    ("found", "gate", "status", "said"),
    [
        (matches(20, 5, 5), Gate(0, True), 0, "is better"),
        (matches(5, 20, 5), Gate(0, False), 1, "is worse."),
        (matches(5, 20, 5), Gate(0.3, False), 0, "by no more than --min-drop"),
        (matches(ties=30), Gate(0, False), 0, "neither"),
        (matches(ties=30), Gate(0, True), 1, "neither"),
        (matches(9), Gate(0, False), 3, "too few"),
        (matches(20, undecided=21), Gate(0, False), 3, "too few"),
        (matches(5, 8, 10, undecided=15), Gate(0, False), 3, "could change the result"),
        (matches(15, 3, 10, undecided=10), Gate(0, True), 3, "leave open"),
        (matches(15, 3, 10, undecided=10), Gate(0, False), 0, "is not worse"),
        ([each._replace(orders=(("j", (1, 0)),)) for each in matches(ties=30)], Gate(), 3, "went by the order"),
    ],
)
def test_the_exit_status_of_a_comparison(found, gate, status, said):
    conclusion = of_comparison(found, Gaps(), gate)
    assert (conclusion[0], said in conclusion[1]) == (status, True)


def test_a_run_does_not_win_by_leaving_out_the_items_that_it_would_lose():
    assert [of_comparison(matches(12), Gaps(dropped=n), Gate(0, True))[0] for n in (0, 30)] == [0, 3]


@pytest.mark.parametrize(
    ("lacking", "longer", "status", "said"),
    [
        (0, 0, 0, "is clearly ahead of the next.$"),
        (5, 0, 0, "But new has no output for 5 of 50"),
        (11, 0, 3, "to tell: new has no output for 11 of 50"),
        (0, 0.5, 0, "length could explain"),
    ],
)
def test_a_rankings_conclusion_says_what_else_could_have_made_the_winner(lacking, longer, status, said):
    found, gaps = [each._replace(longer=longer) for each in matches(30)], Gaps(items=50, lacking={"new": lacking})
    conclusion = of_ranking(found, rate(["old", "new"], found).ranking(), gaps)
    assert conclusion[0] == status
    assert re.search(said, conclusion[1])


def test_a_lead_that_length_has_no_part_in_stays_whole_at_equal_length():
    found = [each._replace(longer=(n - 6) / 20) for n, each in enumerate(matches(12))]
    assert length_effect(found).win_rate_at_equal_length.value == pytest.approx(1)


def test_a_tie_is_half_a_win_and_repeats_are_one_draw():
    once = preference_in(matches(6, 2, 2))
    assert (once[:3], once.win_rate.value) == ((6, 2, 2), pytest.approx(0.7))
    assert preference_in(matches(6, 2, 2) * 5).win_rate == once.win_rate


def test_position_bias_by_hand():
    cast = [
        each._replace(orders=(("j", own),))
        for each, own in zip(matches(4), [(1, 0), (1, 0), (1, 1), (0, 0)], strict=True)
    ]
    assert position_biases(cast) == [("j", 4, 0.75, 0.5)]


@pytest.mark.parametrize("by_length", [True, False])
def test_a_lead_that_comes_from_length_alone_is_named(by_length):
    chance = random.Random(0)
    lengths = [chance.uniform(-0.3, 0.9) for _ in range(300)]
    found = [
        Match(str(n), "new", "old", float(chance.random() < (0.5 + longer / 2 if by_length else 0.65)), longer=longer)
        for n, longer in enumerate(lengths)
    ]
    assert length_effect(found).win_rate_at_equal_length.value == pytest.approx(0.5 if by_length else 0.65, abs=0.06)
    assert ("length could explain" in " ".join(words.cautions(found, preference_in(found)))) == by_length


def test_ratings_by_hand():
    """With the one imagined tie, the odds are 90.5 to 9.5."""
    best, other = rate(["old", "new"], matches(90, 9)).ranking()
    assert (best.run, best.rating - other.rating, best.ahead_of_next) == ("new", pytest.approx(391.6, abs=0.2), True)
    assert [rank.ahead_of_next for rank in rate(["old", "new"], matches(3)).ranking()] == [False, None]
    assert [rank.rating for rank in rate(["old", "new"], matches(undecided=3)).ranking()] == [1000, 1000]


def test_with_half_of_the_comparisons_the_best_is_found_about_as_often_and_the_intervals_cover():
    found = means(100, items=60)
    assert found["share_of_comparisons"] <= 0.5
    assert found["found_the_best"] >= found["round_robin_found_it"] - 0.05
    assert found["covered"] >= 0.9


@pytest.mark.parametrize("result", [1.0, None])
def test_a_clear_order_or_a_judge_that_decides_nothing_ends_it_early(result):
    def judge(drawn):
        return [Match(str(item), "ABC"[a], "ABC"[b], result) for (a, b), item in drawn]

    assert len(tournament("ABC", dict.fromkeys([(0, 1), (0, 2), (1, 2)], range(500)), judge, 1000)) == 300
