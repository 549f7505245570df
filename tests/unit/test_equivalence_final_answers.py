"""What `equivalence` settles by itself, and what it gives the model."""

import pytest

from tests.support.readers import ScriptedReaders
from tiergate import Item
from tiergate_models.suite import SpecialistOptions
from tiergate_worker.judges.specialists.equivalence import EquivalenceVoter
from tiergate_worker.judges.specialists.features import DOUBT
from tiergate_worker.judges.specialists.labels import Odds

CITIES = "Which is in Norway?\nA) Lund\nB) Bergen\nC) Turku"


def part_of(question, output, reference, model=lambda pair: pytest.fail("the model was asked")):
    item = Item(input=question, output=output, reference=reference)
    return EquivalenceVoter.parts(item, SpecialistOptions(field="output", source="reference"), ScriptedReaders(model))[
        0
    ]


@pytest.mark.parametrize(
    ("question", "output", "reference", "chance"),
    [
        (CITIES, "Lund is Swedish, so the answer is B.", "Bergen", 1),
        (CITIES, "The answer is C, a city by the sea.", "A", 0),
        (CITIES, "B or C", "B", DOUBT),
        (CITIES, "Bergen is rainy.", "B", DOUBT),
        ("Which?", "Answer: B", "B", 1),
        ("How many?", r"It would be 20, less 3, so \boxed{17}.", "20", 0),
        ("How many?", "20 less 3.\n#### 17", 17, 1),
        ("How many?", "20 less 3.\n**Final answer:** 17", "20 - 3 = 17\n#### 17", 1),
        ("How many?", "So the answer is 17, because 3 go from 4 * 5 = 20.", "17", 1),
        ("How many?", "Final Answer: The final answer is $17$. I hope it is correct.", "17", 1),
        ("How many?", "The answer is 17. That is, 20 - 3 = 17.", "17", 1),
        ("How many?", "\\boxed{17}\nCheck: 17 + 3 = 20", "17", 1),
        ("How many?", "The answer is 20; I mean 17.", "20", DOUBT),
        ("How many?", "The answer is 0.", "0", 1),
        ("How many?", "The answer is 20. Less the three, it is 17.", "20", DOUBT),
        ("How many?", "The answer is 20, but I made a mistake.", "20", DOUBT),
        ("How many?", "The answer is 17 or 20.", "20", DOUBT),
        ("What share?", "The answer is 0.33.", "1/3", DOUBT),
        ("How much?", "The answer is £20.", "$20", DOUBT),
        ("When?", "March 14th, 1998", "1998-03-14", 1),
        ("When?", "It was on 4 March 1998.", "1998-04-03", 0),
    ],
)
def test_a_pick_a_final_number_or_a_date_needs_no_model(question, output, reference, chance):
    assert part_of(question, output, reference).chance == chance


def test_the_finding_says_what_was_picked():
    assert part_of(CITIES, "Answer: C", "B").remark == 'It picks C, and the reference is "B"'


@pytest.mark.parametrize(
    ("output", "reference", "read"),
    [
        ("Oslo comes to mind. Final answer: Bergen. Oslo is drier.", "Oslo", "Bergen"),
        ("The answer is J. K. Rowling, since she wrote it.", "Rowling", "J. K. Rowling"),
        ("I don't think the answer is 17.", "17", "I don't think the answer is 17."),
        ("The answer is 17 million.", "17", "17 million"),
        ("Answer: 4 * 5 = 20. Less 3, so 17.", "17", "Answer: 4 * 5 = 20. Less 3, so 17."),
        ("It is vitamin C.", "C", "It is vitamin C."),
        ("It closed on 14 March 1998.", "1998-03-14", "It closed on 1998-03-14."),
    ],
)
def test_the_model_reads_the_final_answer_with_dates_as_the_reference_has_them(output, reference, read):
    asked = []
    part_of("What is it?", output, reference, lambda pair: asked.append(pair) or Odds(6, -6))
    assert asked[0].first == f"What is it? {read}"
