import math
from dataclasses import replace

import pytest

from tests.support.model_server import pieces_of
from tiergate_inference.llm.thinking import in_mid_thought
from tiergate_inference.server import Reply, Request, Thinking, Token
from tiergate_models.scoring.votes import UnusableVote
from tiergate_worker.inference.scales import FIVE_LEVELS, YES_NO
from tiergate_worker.judges.scores import label_score, score_token, scored_object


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


@pytest.mark.parametrize("decoration", ["**", "\n", "__", '"', " "])
def test_decoration_is_no_answer(decoration):
    first = {decoration: 0.7, "No": 0.25, "Yes": 0.01}
    with pytest.raises(UnusableVote, match="no score"):
        label_score(reply(first), YES_NO)
    assert label_score(reply(first, {"Yes": 0.9, "No": 0.1}, {decoration: 1}), YES_NO).score == pytest.approx(0.9)


def test_the_labels_beside_decoration_do_not_count_where_other_words_follow():
    with pytest.raises(UnusableVote, match="no score"):
        label_score(reply({"**": 0.7, "Yes": 0.25}, {"Wrong": 1}, {"**": 1}), YES_NO)


def test_the_answer_is_found_at_the_end_of_tokens_that_also_spell_a_thought():
    thought = [{"Yes": 1}, {"<|end|>": 1}, {"<|channel|>": 1}, {"final": 1}]
    whole = reply(*thought, {"ĠYes": 0.6, "No": 0.4}, {"<|return|>": 1})
    assert label_score(replace(whole, text="Yes", thought=True), YES_NO).score == pytest.approx(0.6)


@pytest.mark.parametrize(("text", "thought"), [("No", False), ("", True), ("Yes", True)])
def test_tokens_that_do_not_spell_the_answer_give_no_score(text, thought):
    with pytest.raises(UnusableVote):
        label_score(replace(reply({"Yes": 1}, {", perhaps": 1}), text=text, thought=thought), YES_NO)


def test_a_character_that_is_split_between_tokens_does_not_hide_the_label():
    split = reply({"No": 0.75, "Yes": 0.25}, {"\ufffd": 1}, {"\ufffd": 1})
    assert label_score(replace(split, text="No…"), YES_NO).score == pytest.approx(0.25)


@pytest.mark.parametrize(
    "text",
    [
        '{"score": "No"} though it says "score": "Yes"',
        'It says {"score": "Yes"}. I say {"score": "No"}',
        'It says {"score": "Yes"}. I say {"score": 0}',
        'It says {"score": "Yes"}. I say {"verdict": "No"}',
        'It says {"score": "Yes"}. My score: No',
        '{"score": "No", "score": "Yes"}',
        '{"score": "No", "quoted": {"score": "Yes"}}',
    ],
)
def test_two_readings_are_an_unusable_vote(text):
    with pytest.raises(UnusableVote, match="more than one"):
        scored_object(reply({text: 1}), YES_NO)


def test_the_score_token_is_the_parsed_scores_own():
    draft, own, repeated = {"Yes": 1}, {"No": 0.75, "Yes": 0.25}, {"No": 1}
    key = {'{"trust": {"score": 1}, "score": "': 1}
    whole = reply(key, draft, {'"}</think>': 1}, key, own, {'"} So "score": "': 1}, repeated, {'"': 1})
    assert scored_object(whole, YES_NO)[1] == 0
    assert score_token(whole, YES_NO, 0).score == pytest.approx(0.25)


def test_a_token_that_spells_another_score_is_not_the_scores_own():
    assert score_token(replace(reply({'{"score": "': 1}, {"Yes": 1}), text='{"score": "No"}'), YES_NO, 0) is None


def written(text, **fields):
    return replace(reply(*({piece: 1} for piece in pieces_of(text))), **fields)


@pytest.mark.parametrize(
    ("text", "scale"),
    [
        ("Yes/No: No", YES_NO),
        ("Yes or No: **No**", YES_NO),
        ("Yes, there are errors in it.\n\n**Answer: No** because of those", YES_NO),
        ("5 of its sentences are muddled. Score: 1", FIVE_LEVELS),
        ("Score: 5\n\nCorrection: Score: 1", FIVE_LEVELS),
        ("5/10", FIVE_LEVELS),
        ("Hm.</think>No. It ends in a leaked </think> Yes", YES_NO),
    ],
)
def test_a_label_that_the_reply_goes_on_to_deny_is_unusable(text, scale):
    with pytest.raises(UnusableVote, match="more than on"):
        label_score(written(text), scale)


@pytest.mark.parametrize(
    ("text", "scale", "score"),
    [
        ("Yes, there is no doubt. No errors were found.", YES_NO, 1),
        ("4 out of 5. It has 2 small slips.", FIVE_LEVELS, 0.75),
        ("Yes, let me look.[/THINK]No", YES_NO, 0),
        ("Yes, let me look.</seed:think>No", YES_NO, 0),
        ('It says "</think> Yes" at its end.</think>No', YES_NO, 0),
    ],
)
def test_words_around_a_label_and_other_tags_for_a_thought_are_read(text, scale, score):
    assert label_score(written(text), scale).score == score


def test_a_tag_in_an_answer_whose_thought_came_apart_is_a_quotation():
    assert label_score(written("No as it leaks </think> Yes here", thought=True), YES_NO).score == 0


@pytest.mark.parametrize(
    "text",
    ['<thinking>maybe {"score": "Yes"} but</thinking>No', 'It says {"score": "Yes"}, but my answer is no.'],
)
def test_a_draft_or_a_quoted_object_is_not_the_answer(text):
    with pytest.raises(UnusableVote):
        scored_object(written(text), YES_NO)


@pytest.mark.parametrize(
    "text",
    ['{"evidence": "it leaks </think> here", "score": 2}', '{"score": 2}\n\nReason for the score: it is muddled.'],
)
def test_an_object_may_quote_a_tag_and_be_followed_by_its_reasons(text):
    assert scored_object(written(text), FIVE_LEVELS)[1] == 1


def test_a_known_thinkers_draft_without_an_end_is_no_answer():
    request = Request([], 100, schema={"type": "object"}, thinking=Thinking.IN_TEXT)
    texts = ['Okay, maybe {"score": "Yes"} but wait', '{"score": "Yes"}', 'Hm.</think>{"score": "Yes"}']
    assert [in_mid_thought(request, written(text)) for text in texts] == [True, False, False]


def test_prose_after_a_first_token_that_is_no_label_counts_only_where_it_announces_an_answer():
    first = {"The": 0.5, "3": 0.4}
    assert label_score(reply(first, {" scale runs from 1 to 5.": 1}), FIVE_LEVELS).score == 0.5
    with pytest.raises(UnusableVote, match="more than one"):
        label_score(reply(first, {" text is muddled. Score: 1": 1}), FIVE_LEVELS)
