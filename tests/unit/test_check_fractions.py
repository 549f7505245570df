import pytest

from tests.support.checks import TRUTH, made
from tiergate_console.items.cells import typed
from tiergate_models.item.item import Reads


@pytest.mark.parametrize(
    ("output", "truth"),
    [
        (r"First \boxed{12}, then with the rest we get $\boxed{17}$.", 17),
        ("\\[\n\\boxed{x = 17}\n\\]\nThis answer is exact.", 17),
        (r"\[ 17 \]", "$$17$$"),
        (r"\boxed{\mathbf{12{,}500}}", r"12\,500"),
        (r"So it costs \boxed{\$8.50}.", 8.5),
        (r"\boxed{\dfrac{1}{8}}", 0.125),
        (r"$\frac18$", "1/8"),
        ("2/6", r"It is \boxed{\frac{1}{3}}"),
        (r"-\frac{1}{8}", r"\frac{-1}{8}"),
        (r"-2\frac{1}{2}", -2.5),
        ("2 1/2", "2½"),
    ],
)
def test_boxes_and_fractions_are_read_on_both_sides(output, truth):
    assert made("number", {"value": TRUTH}, output=output, truth=truth).passed


@pytest.mark.parametrize(
    "output",
    [
        *[
            "3/4/2021",
            "03/04",
            "1/0",
            r"2\frac{3}{2}",
            r"\frac{1}{2}x",
            r"\boxed{2\sqrt{3}}",
            r"\boxed{17",
            r"\frac123",
        ],
        *[r"\boxed{3} or \boxed{17}", r"$\boxed{3}$, $\boxed{17}$", r"It is not \boxed{17}.", r"\boxed{17} is wrong."],
        r"\boxed{17}. Wait, I miscounted.",
        r"\boxed{17} or 18",
    ],
)
def test_dates_expressions_and_hedged_boxes_are_no_number(output):
    assert made("number", {"min": 0}, output=output).message.endswith("not a number")


def test_a_fraction_is_exact():
    assert made("number", {"value": "1/3"}, output="0.3333").message == "output is 0.3333, too far from 1/3"
    assert made("number", {"value": "1/3", "tolerance": 0.001}, output="0.3333").passed


def test_to_equals_a_fraction_is_text():
    assert made("equals", {"value": 0.75}, output="3/4").passed is False


def test_a_cell_keeps_a_reference_fraction_as_text_and_refuses_one_elsewhere():
    assert typed("3/4", "reference", Reads.NUMBER, False) == "3/4"
    with pytest.raises(ValueError, match="reads this as a number"):
        typed("3/4", "cost", Reads.NUMBER, False)
