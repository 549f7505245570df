from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.checks import TRUTH, made
from tiergate_models.text.numerals import number_in


@pytest.mark.parametrize(
    ("number", "spellings"),
    [
        (
            "12500",
            ["12,500", "12 500", "12'500", "12_500", "$12,500.", "12.500,00 €", "1.25e4", "**12500**", "$12500$"],
        ),
        ("1234567.5", ["1,234,567.5", "12,34,567.5", "1.234.567,5"]),
        ("-8", ["\N{MINUS SIGN}8", "-8.", "-$8", "$-8", "-\N{FULLWIDTH DIGIT EIGHT}"]),
        (
            "0.35",
            [
                "35%",
                "35 %.",
                ".35",
                "0,35",
                "0,350",
                "0.35.",
                r"\(35\%\)",
                r"$\boxed{0.35}$",
                "0\N{FULLWIDTH FULL STOP}35",
            ],
        ),
        ("6.67e-11", ["6.67E-11", "6.67 x 10^-11", r"6.67 \times 10^{-11}", "6.67\N{MULTIPLICATION SIGN}10⁻¹¹"]),
        (
            None,
            [
                "",
                "?",
                "3-4",
                "-$-5",
                "1, 2",
                "1,2,3",
                "1 2",
                "1.2.3",
                "2²",
                "5 x 100",
                "1/2",
                "nan",
                "1e99999",
                "1" * 6000,
            ],
        ),
    ],
)
def test_a_number_is_read_as_it_is_meant(number, spellings):
    assert [number_in(text) for text in spellings] == [number and Decimal(number)] * len(spellings)


@pytest.mark.parametrize(
    ("use", "arguments", "passing", "failing"),
    [
        ("number", {"value": 6.67e-11, "relative_tolerance": 0.01}, ["6.7e-11"], ["0", "6.8e-11"]),
        ("number", {"value": 10**19 + 1}, [10**19 + 1, "10,000,000,000,000,000,001"], [str(10**19 + 501), 1e19]),
        ("number", {"value": 10**400}, ["1e400"], [10**400 + 1]),
        ("number", {"min": 1e-12, "max": 2e-12}, [1e-12, "2e-12"], [0, 3e-12]),
        ("number", {"value": 0.3}, [0.1 + 0.2], ["0.30000000000000004", 0.3000000001]),
        ("number", {"value": 0.1 + 0.2}, ["0.3", "0.30000000000000004"], ["0.31"]),
        ("equals", {"value": 18.0}, ["18", "18.0", 18], ["018", "18.5"]),
        ("equals", {"value": "1.10"}, ["1.10", 1.1], ["1.1"]),
        ("contains", {"value": "1.10"}, ["v1.10", [1.1]], ["v1.1", ["1.1"]]),
    ],
)
def test_numbers_are_exact_at_any_size(use, arguments, passing, failing):
    results = [made(use, arguments, output=value).passed for value in [*passing, *failing]]
    assert results == [True] * len(passing) + [False] * len(failing)


def test_a_message_shows_the_digits_that_differ():
    result = made("number", {"value": 10**19 + 1}, output=str(10**19 + 2))
    assert result.message == "output is 10000000000000000002, too far from 10000000000000000001"


@given(
    st.integers(-(10**30), 10**30),
    st.integers(-60, 60),
    st.integers(0, 1000),
    st.integers(0, 100),
    st.sampled_from([-1, 1]),
    st.integers(-1, 1),
)
def test_number_agrees_with_exact_arithmetic_at_the_edge_of_its_tolerance(digits, power, flat, percent, side, off):
    unit = Fraction(10) ** power
    allowed = max(100 * flat, percent * abs(digits))
    hundredths = 100 * digits + side * allowed + off
    arguments = {"value": TRUTH, "tolerance": float(f"{flat}e{power}"), "relative_tolerance": percent / 100}
    result = made("number", arguments, output=f"{hundredths}e{power - 2}", truth=f"{digits}e{power}")
    distance = abs(hundredths * unit / 100 - digits * unit)
    assert result.passed == (distance <= max(flat * unit, Fraction(percent, 100) * abs(digits * unit)))
