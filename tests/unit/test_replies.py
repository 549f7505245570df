import math

import pytest

from tiergate_models.scoring.votes import UnusableVote
from tiergate_worker.inference.scales import FIVE_LEVELS, YES_NO
from tiergate_worker.inference.server import Reply, Token
from tiergate_worker.judges.replies import label_score


def reply(*places):
    """Each place is a mapping of tokens to probabilities, the first being the one written."""
    tokens = [Token(next(iter(place)), [(text, math.log(p)) for text, p in place.items()]) for place in places]
    return Reply("".join(token.text for token in tokens), tokens, cut=False, tokens_used=0)


def test_the_score_is_the_expected_level_and_confidence_the_mass_near_the_likeliest():
    reading = label_score(reply({"4": 0.4, "5": 0.2, "1": 0.2, "The": 0.2}), FIVE_LEVELS)
    assert (reading.score, reading.confidence) == pytest.approx((0.625, 0.6))


def test_two_spellings_of_one_label_add():
    reading = label_score(reply({"No": 0.4, "Yes": 0.3, " yes": 0.2, "YES": 0.1}), YES_NO)
    assert (reading.score, reading.confidence) == pytest.approx((0.6, 0.6))


def test_labels_count_though_the_likeliest_token_is_none_of_them():
    reading = label_score(reply({"The": 0.5, "Yes": 0.4, "No": 0.1}), YES_NO)
    assert (reading.score, reading.confidence) == pytest.approx((0.8, 0.4))


def test_a_label_after_a_lead_in_is_read():
    assert label_score(reply({"Score": 1}, {": ": 1}, {"2": 1}), FIVE_LEVELS).score == 0.25


@pytest.mark.parametrize(
    "places",
    [
        [{"7": 0.6, "5": 0.4}],
        [{"4": 1}, {".": 1}, {"5": 1}],
        [{"1": 1}, {"0": 1}],
        [{"-": 1}, {"1": 1}],
        [{"NaN": 0.7, "3": 0.3}],
        [{"The": 0.9, "5": 0.1}],
        [{"<think>": 1}, {"5": 1}],
    ],
)
def test_what_is_not_a_label_is_unusable(places):
    with pytest.raises(UnusableVote):
        label_score(reply(*places), FIVE_LEVELS)


def test_a_label_inside_a_sentence_is_not_a_score():
    with pytest.raises(UnusableVote, match="no score"):
        label_score(reply({"There": 1}, {" is": 1}, {" no": 1}, {" doubt": 1}), YES_NO)
