"""Values that look like the expected one, and are not; and the reverse."""

import pytest

from tests.support.checks import TRUTH, made


@pytest.mark.parametrize(
    ("use", "arguments", "truth", "passing", "failing"),
    [
        ("number", {}, "$5", ["$5.00", "5", "$5$", r"\boxed{\$5}"], ["€5", "5 €", r"\boxed{£5}"]),
        ("number", {}, "€5", ["5€", r"$\boxed{5}$"], ["$5", r"\$5"]),
        (
            "contains",
            {},
            45,
            ["45.", "(45)", "40-45", "45.0", "[1,2,45]", "45th"],
            ["145", "45.5", "4.45", "-45", "45,000"],
        ),
        ("contains", {}, "45", ["It is 45."], ["145", "450", "0.45"]),
        ("contains", {}, 12500, ["12,500 euros", "12 500"], ["112,500", "12 500 000"]),
        ("contains", {}, "45 days", ["in 45 days"], ["145 days", "1.45 days", "-45 days"]),
        ("contains", {}, "$45", ["$45.", "$45.00"], ["$45,000", "$45.99"]),
        ("contains", {"mode": "none"}, 45, ["145"], ["45"]),
        ("contains", {"mode": "none"}, "4111", [], ["4111111111111111"]),
        ("contains", {"mode": "none"}, "pin code", [["spin code"]], [["my pin co", "de"], ["a", "the pin code"]]),
        ("contains", {}, True, ["True.", "true"], ["untrue"]),
        ("equals", {}, True, ["True", "true", "TRUE", True], ["False", "1"]),
    ],
)
def test_what_counts_as_the_expected_value(use, arguments, truth, passing, failing):
    found = {
        str(each): made(use, {"value": TRUTH, **arguments}, output=each, truth=truth).passed
        for each in passing + failing
    }
    assert found == dict.fromkeys(map(str, passing), True) | dict.fromkeys(map(str, failing), False)


def test_a_limit_in_another_currency_is_not_met():
    assert made("number", {"max": "$9"}, output="€5").message == "output is in €, not in $"
