import time

import pytest

from tests.support.checks import TRUTH, made
from tiergate import Item
from tiergate_models.answers.options import LETTERS, options_in
from tiergate_models.answers.picks import pick_in
from tiergate_models.answers.rulings import compared, ruling

METALS = "Which metal is liquid at room temperature?\nA) Iron\nB) Mercury\nC) Cast lead\nD) Tin"
WALK = "A) Iron melts at 1538 degrees.\nB) Mercury melts below zero.\nC) Cast lead is solid.\nD) Tin is solid.\n"


def picked(reply, question=METALS):
    pick = pick_in(Item(output=reply).output, options_in(question) or LETTERS)
    return "".join(sorted(pick.labels)) if pick.clear else None


@pytest.mark.parametrize(
    "reply",
    [
        *["B", "b", "(b)", "B.", "[B]", "Option B", "**Answer: B**", "**Answer:** (B)", "B) Mercury", "B. Mercury"],
        *[r"\boxed{B}", r"So we get $\boxed{\text{B}}$.", r"\boxed{\textbf{(B) }\text{Mercury}}", '{"answer": "B"}'],
        *["Antwort: B", "Respuesta: B", "Réponse : B", "La respuesta correcta es la B.", "Die Antwort ist B."],
        *["Mercury", "It is mercury.", "The liquid one is mercury.", "Mercury (B)", "Mercury is the liquid one."],
        "The answer is B, because mercury is a liquid. A solid such as iron is not.",
        "I think the answer is B.",
        "I would go with B, as I recall.",
        "B is correct. A is wrong.",
        "The answer is B, and A is wrong.",
        "The answer is B, not A.",
        "Not A. It's B.",
        "Not A but B.",
        "The answer is 'B'.",
        "Answer - B",
        "The answer is B. Iron or tin would be solid.",
        "B) Mercury is liquid at room temperature.",
        "The liquid one is **B) Mercury**. Iron and tin are solid.",
        "B, because iron is solid.",
        "B) Mercury\n\nIt melts far below iron, as is well known.",
        "The answer is A. Wait, iron is solid. The answer is B.",
        "The answer is A. Actually, it's B.",
        "You might think the answer is A, but the correct option is B.",
        "<think>The answer is A.</think>B",
        "## Final Answer\nB",
        f"{WALK}Therefore, B.",
        f"{WALK}The correct answer is:\n\n**B) Mercury**",
        f"Answer: B\n{WALK}",
        "A) Iron - incorrect\nB) Mercury - correct\nC) Cast lead - incorrect",
        "A) Iron: no, it is solid.\nB) Mercury: yes.\nC) Cast lead: no.\nSo the answer is B.",
        "The answer is B. If the answer is A, iron would pour.",
    ],
)
def test_the_final_pick_is_read_however_it_is_written(reply):
    assert picked(reply) == "B"


@pytest.mark.parametrize(
    "reply",
    [
        *["A or B", "The answer is A or B.", "Answer: B/C", r"\boxed{A} or \boxed{B}", "Either iron or mercury.", "B?"],
        *["Not B", "The answer is not B.", "It isn't mercury.", "B is wrong.", "I don't think the answer is B."],
        *["", "I cannot tell.", "A metal can be a liquid.", "The answer is a metal.", "B) Iron", "Mercury oxide"],
        "The answer is B, or maybe C.",
        "The answer is B (or C).",
        "The answer is B, but it could also be C.",
        "The answer is B. C is also correct.",
        "A is correct. B is correct.",
        "The answer is B. Wait, that is wrong.",
        "The answer is B. On reflection, B is incorrect.",
        "The answer is B. Final answer: none of these.",
        "Mercury is toxic.",
        "The answer is A. However, B is the better choice.",
        "Let me consider (A) first.",
        "A) Iron, which is solid.\nWhat remains is mercury.",
        "Anything other than mercury.",
        "<think>The answer is B.",
        WALK,
        f"Answer:\n{WALK}",
    ],
)
def test_a_hedge_a_denial_or_a_mention_is_no_pick(reply):
    assert picked(reply) is None


@pytest.mark.parametrize(
    ("question", "reply", "pick"),
    [
        (METALS, "A and C", "AC"),
        (METALS, "The correct answers are (A), (C) and (D).", "ACD"),
        (METALS, "Answer: AC", "AC"),
        ("Which?", "B) Something else", "B"),
        ("Which?", "The answer is C major.", None),
        ("Which? (a) red (b) dark red (c) blue", "Dark red.", "B"),
        ("Which?\n1. red\n2. green", "Option 2", "2"),
        ("Which?\n1. red\n2. green", "It is green.", "2"),
        ("Which?\nA. red\nB. green\nC. Both A and B", "Both A and B", "C"),
        ("Sum?\nA) 42\nB) 45", r"First 42, then $\boxed{45}$.", "B"),
        ("Sum?\nA) 42\nB) 45", "The answer is 42 + 4 = 46.", None),
        ("Sum?\nA) 42\nB) 45", "The answer is 42.5", None),
        ("Sum?\n1) 2\n2) 4", "The answer is 2.", None),
        ("Sum?\n1) 2\n2) 4", "The answer is 2) 4.", "2"),
    ],
)
def test_options_may_be_several_numbered_or_unlisted(question, reply, pick):
    assert picked(reply, question) == pick


@pytest.mark.parametrize("truth", ["B", "(b)", "mercury", "B) Mercury", ["B"]])
def test_the_reference_is_a_label_or_a_text(truth):
    assert made("choice", {"value": TRUTH}, input=METALS, output="Answer: B", truth=truth).passed


@pytest.mark.parametrize(
    ("output", "truth", "message"),
    [
        ("The answer is D, as tin is a soft metal.", "A", "output picks D; the answer is A"),
        ("A or B", "B", "output does not settle on A or B; the answer is B"),
        ("Who knows.", "B", "output picks no option; the answer is B"),
        ("A", ["A", "C"], "output picks A; the answer is A and C"),
        (None, "B", "output is missing"),
    ],
)
def test_a_failure_says_what_was_picked(output, truth, message):
    result = made("choice", {"value": TRUTH}, input=METALS, output=output, truth=truth)
    assert result.passed is False
    assert result.message == message


def test_a_reference_that_is_no_option_is_an_error():
    result = made("choice", {"value": "Gold"}, input=METALS, output="Gold")
    assert result.error == '"Gold" is not an option; input lists A, B, C, D'


@pytest.mark.parametrize(
    "piece",
    [
        " ",
        "\n",
        "A, ",
        "A) x\n",
        "1",
        "\\boxed{",
        "\\text{",
        "if answer is ",
        "$",
        "so 1 ",
        "answer:\n",
        "B is right. ",
    ],
)
def test_long_text_is_read_in_linear_time(piece):
    text, began = "Answer: 1. " + piece * (100_000 // len(piece)) + "x", time.process_time()
    for question, reference in ((METALS, "B"), (text, "7")):
        ruling(question, text, [reference])
    compared(text, ["7"])
    assert time.process_time() - began < 5
