"""How specialists read a text, before any model sees it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tiergate import Finding
from tiergate_console.reports.marking import stretches
from tiergate_models.item import Item
from tiergate_worker.judges.specialists.claims import claims_in
from tiergate_worker.judges.specialists.fields import entries
from tiergate_worker.judges.specialists.legibility import why_illegible
from tiergate_worker.judges.specialists.passages import Sources
from tiergate_worker.judges.specialists.sentences import MAX_CHARACTERS, sentences
from tiergate_worker.judges.specialists.words import terms


@pytest.mark.parametrize(
    ("text", "claims"),
    [
        (
            "Dr. Berg paid $3.50 in the U.S. today. Then she left.",
            ["Dr. Berg paid $3.50 in the U.S. today.", "Then she left."],
        ),
        ("The shop opens\r\nat nine. Tea is free.", ["The shop opens at nine.", "Tea is free."]),
        (
            "The plan has:\n- **1 TB** of storage\n2. phone support",
            ["The plan has: 1 TB of storage", "The plan has: phone support"],
        ),
        ("## Summary\n\nSee [the map](http://x.test/a) for `Oslo` [1].", ["See the map for Oslo."]),
        ("# The ferry is free\n\nDogs may come.", ["The ferry is free", "Dogs may come."]),
        ("| Plan | Price |\n|---|---|\n| Basic | $12 |", ["Plan: Basic, Price: $12"]),
        ("Sure! Tea is free. I hope this helps.", ["Tea is free."]),
        ("Yes. Dogs may come.", ["Yes, Dogs may come."]),
        ("No. Dogs may not come.", ["No. Dogs may not come."]),
    ],
)
def test_an_answer_is_split_into_what_it_claims(text, claims):
    assert [claim.text for claim in claims_in(sentences(text))] == claims


def test_a_pronoun_is_read_with_the_sentence_that_names_its_subject():
    claims = claims_in(sentences("The ferry is red. It is old. It is slow. Tea is free."))
    assert [claim.antecedent for claim in claims] == [None, "The ferry is red.", "The ferry is red.", None]


@given(
    st.lists(st.sampled_from([*"aZ9.!?|#*-`:é😀中。 \n\r\t", "```", "word ", "Dr. ", "x" * 700]), max_size=40).map(
        "".join
    )
)
def test_sentences_are_in_order_and_short_and_leave_out_no_word_outside_tables_and_markers(text):
    found = list(sentences(text))
    edges = [edge for each in found for edge in (each.start, each.end)]
    assert edges == sorted(edges)
    assert all(0 < each.end - each.start <= MAX_CHARACTERS for each in found)
    if "|" not in text and "```" not in text:
        assert "".join(text[each.start : each.end] for each in found).count("x") == text.count("x")


def test_a_number_is_the_same_term_however_it_is_written():
    assert terms("twelve, 1,200.50 and the 3rd") == terms("12 1200.5 three") == {"12", "1200.5", "3"}


def test_the_passage_for_a_claim_is_found_at_the_end_of_a_long_context_with_its_antecedent():
    filler = " ".join(f"The depot took in {n} crates." for n in range(5000))
    sources = Sources([filler, "Tea is free. The ferry is red. It sails to Skarvik."])
    chosen = sources.ranked(terms("A boat sails to Skarvik."), 1)
    assert sources.passage(chosen, 1500) == "The ferry is red. It sails to Skarvik."


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("def total(a, b): return a + b", "code"),
        ("SELECT name FROM users WHERE id = 3;", "code"),
        ('{"price": 12}', "code"),
        ("Die Fähre fährt am Sonntag leider nicht ab.", '"de"'),
        ("渡轮星期天不开。", '"zh"'),
        ("Call total(a, b) to add the two prices together.", None),
        ("yuzuru hanyu", None),
        ("Jean-Luc Le Blanc", None),
    ],
)
def test_code_and_unknown_languages_are_told_from_english_prose(text, why):
    said = why_illegible(text, ["en"])
    assert said is None if why is None else why in said


def test_a_judge_may_know_more_languages():
    german = "Die Fähre fährt am Sonntag leider nicht ab."
    assert [why_illegible(german, languages) for languages in (["en", "de"], ["any"])] == [None, None]


def test_a_sentence_is_marked_once_and_only_where_it_stands():
    def at(start, sentence):
        return Finding(dimension="d", reasoning="r", sentence=sentence, start=start, end=start + len(sentence))

    marked = stretches("One. Two. Two.", [at(10, "Two."), at(10, "Two."), at(0, "Other")])
    assert [(each.text, each.finding is not None) for each in marked] == [
        ("One. Two. ", False),
        ("Two.", True),
        ("", False),
    ]


def test_a_tools_result_keeps_the_fields_beside_its_text():
    item = Item(tool_results=[{"content": "Booked", "price": 120}, [{"text": "Late", "by": {"text": "Rain", "mm": 9}}]])
    assert entries(item, "tool_results") == [
        "- content: Booked, price: 120.",
        "- text: Late.\n- by: text: Rain, mm: 9.",
    ]


def test_an_offer_of_more_help_claims_nothing():
    text = "It is in Leeds. Is there anything else I can help you with today? Can I help you claim your refund?"
    assert [claim.text for claim in claims_in(sentences(text))] == [
        "It is in Leeds.",
        "Can I help you claim your refund?",
    ]
