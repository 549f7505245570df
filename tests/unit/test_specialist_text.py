"""How specialists read a reply, before any model sees it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tiergate import Finding
from tiergate_dashboard.highlights import stretches
from tiergate_worker.judges.specialists.text.claims import Act, claims_in, with_their_verdicts
from tiergate_worker.judges.specialists.text.legibility import language_of, why_illegible
from tiergate_worker.judges.specialists.text.quantities import spelled_out
from tiergate_worker.judges.specialists.text.sentences import MAX_CHARACTERS, sentences
from tiergate_worker.judges.specialists.text.words import terms

CLAIM, NOTHING = Act(1, 0, 0, 0), Act(0, 1, 0, 0)


def claims(text, idle=(), known=(), message=""):
    found = list(with_their_verdicts(sentences(text)))
    return claims_in(found, {each: NOTHING if each.text in idle else CLAIM for each in found}, known, message)


@pytest.mark.parametrize(
    ("text", "expected"),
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
        ("Bring:\n• a towel\n• a lock", ["Bring: a towel", "Bring: a lock"]),
        ("1. **Basic**\n   - $12 a month\n2. **Team**\n   - $40", ["Basic", "Basic: $12 a month", "Team", "Team: $40"]),
        (
            "There is no refund if:\n- The item was washed or worn by the buyer.",
            ["There is no refund if: The item was washed or worn by the buyer."],
        ),
        ("See [the map](http://x.test/a) for `Oslo` &amp; Bergen\\*.", ["See the map for Oslo & Bergen*."]),
        (
            "## Free returns\n\nDogs may come on all of the sailings.",
            ["Free returns", "Dogs may come on all of the sailings."],
        ),
        ("- **Wait and retry.** Each try is free.", ["Wait and retry. Each try is free."]),
        ("| Plan | Price |\n|---|---|\n| Basic | $12 |", ["Plan: Basic, Price: $12"]),
        ("Yes. Dogs may come.", ["Yes, Dogs may come."]),
        ("[1]: Refunds", ["Refunds"]),
    ],
)
def test_a_reply_is_split_into_what_it_claims(text, expected):
    assert [claim.text for claim in claims(text)] == expected


@pytest.mark.parametrize(
    "cited",
    [
        "Tea costs $2 [1].",
        "Tea costs $2 [1, 3][^4].",
        "Tea costs $2.[doc2]",
        "Tea costs $2 [[1]](https://x.test/a).",
        "Tea costs $2【7:1†menu】.",
        "Tea costs $2 (Source: Summer menu).",
        "Tea costs $2 (see passages 1 and 2).",
        "Tea costs $2 [menus/tea.pdf#page=4].",
        "According to the provided documents, Tea costs $2.",
    ],
)
def test_a_citation_is_no_part_of_a_claim(cited):
    assert [claim.text for claim in claims(cited)] == ["Tea costs $2."]


@pytest.mark.parametrize(
    "text", ["It is booked (reference: KX4417).", "Tea is cheap (source: it costs $2).", "Born [1984]."]
)
def test_a_fact_in_brackets_is_not_taken_for_a_citation(text):
    assert [claim.text for claim in claims(text)] == [text]


def test_an_idle_lead_in_is_left_off_its_entries_unless_it_names_their_subject():
    text = "Here is the ferry:\n- red\n\nHere is more:\n- old"
    found = claims(text, idle=["Here is the ferry:", "Here is more:"], known=terms("ferry"))
    assert [claim.text for claim in found] == ["Here is the ferry: red", "Here is more:", "old"]


def test_a_pronoun_is_read_with_the_claim_that_names_its_subject():
    found = claims("The ferry is red. Thanks! It is old. It is slow. It is wise to book.", idle=["Thanks!"])
    assert [claim.antecedent for claim in found] == [None, None, "The ferry is red.", "The ferry is red.", None]


def test_a_bare_answer_is_read_with_its_question():
    found = claims("Hello! Sadly not. Cake costs $3.", idle=["Hello!"], message="Hi. Is cake free? Thanks")
    assert [claim.question for claim in found] == [None, "Is cake free?", None]


def test_a_sentence_keeps_its_place_among_markdown():
    text = "# Fares\r\n\r\n> A [single](http://x.test/single) is **$8**. **Bikes** go free.\r\n"
    assert [text[each.start : each.end] for each in sentences(text)] == [
        "Fares",
        "A [single](http://x.test/single) is **$8**.",
        "**Bikes** go free.",
    ]


def test_text_nested_too_deeply_for_the_parser_is_still_read():
    assert "Tea is free." in [each.text.lstrip("> ") for each in sentences(f"Hello.\n\n{'> ' * 200}Tea is free.")]


@given(
    st.lists(st.sampled_from([*"aZ9.!?|#*-`:é😀中。 \n\r\t", "```", "word ", "Dr. ", "x" * 700]), max_size=40).map(
        "".join
    )
)
def test_sentences_are_in_order_and_short_and_leave_out_no_word_outside_tables_and_markers(text):
    found = list(sentences(text))
    assert [each.start for each in found] == sorted(each.start for each in found)
    assert all(each.start < each.end and len(each.text) <= MAX_CHARACTERS for each in found)
    if "|" not in text and "```" not in text:
        assert "".join(each.text for each in found).count("x") == text.count("x")
        assert "".join(text[each.start : each.end] for each in found).count("x") == text.count("x")


def test_a_number_is_the_same_term_however_it_is_written():
    assert terms("twelve, 1,200.50 and the 3rd") == terms("12 1.200,5 three") == {"12", "1200.5", "3"}


@pytest.mark.parametrize(
    ("written", "spelled"),
    [
        ("2025-03-04T14:30:00Z", "March 4, 2025 at 2:30 pm UTC"),
        ("9:0-21:30", "9:00 am to 9:30 pm"),
        ("from 9 a.m. until 5PM.", "from 9:00 am until 5:00 pm."),
        ("at 7:30", "at 7:30"),
        ("2025-13-45", "2025-13-45"),
    ],
)
def test_dates_and_times_have_one_spelling(written, spelled):
    assert spelled_out(written) == spelled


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


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Was am Montag in so einer Stadt passiert, will er an Bord lesen.", "de"),
        ("No, el envío a Canarias no es gratuito.", "es"),
        ("On a reçu votre colis ce matin.", "fr"),
        ("Add salsa verde, queso fresco and pico de gallo to the tacos.", "en"),
    ],
)
def test_a_language_is_told_despite_words_that_english_shares(text, language):
    assert language_of(text) == language


def test_a_sentence_is_marked_once_and_only_where_it_stands():
    def at(start, sentence):
        return Finding(dimension="d", reasoning="r", sentence=sentence, start=start, end=start + len(sentence))

    marked = stretches("One. Two. Two.", [at(10, "Two."), at(10, "Two."), at(0, "Other")])
    assert [(each.text, each.finding is not None) for each in marked] == [
        ("One. Two. ", False),
        ("Two.", True),
        ("", False),
    ]
