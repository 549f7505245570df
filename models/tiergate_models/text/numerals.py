"""Reading a number exactly, however it is written."""

import re
from decimal import Decimal

MAX_CHARACTERS = 5000
_PLAIN_MARKS = str.maketrans(
    "\N{MINUS SIGN}\N{EN DASH}\N{RIGHT SINGLE QUOTATION MARK}\uff0d\uff0e\uff0c\uff05", "--'-.,%"
)
_LATEX = {r"\times": "x", r"\%": "%", r"\$": "$", r"\boxed": "", "{": "", "}": "", r"\(": "", r"\)": ""}
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")
_WRITTEN = re.compile(
    r"(?P<sign>[-+]?)(?:[$£€¥₹]\s?(?P<late_sign>(?<!-.)-)?)?(?P<digits>\.?\d(?:[\d.,_'\s]*\d)?)\.?"
    r"(?:(?:[eE]|\s?[x*\N{MULTIPLICATION SIGN}]\s?10(?:\^|(?=[⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺])))(?P<power>[-+⁻⁺]?[\d⁰¹²³⁴⁵⁶⁷⁸⁹]{1,4}))?"
    r"\s?(?:(?P<percent>%)|[$£€¥₹])?"
)
# The first that fits decides, so 12,500 is 12500, and 12.500 is 12.5.
_DIGITS = [
    re.compile(r"(?P<whole>\d*)(?:\.(?P<part>\d+))?"),
    re.compile(r"(?P<whole>(?!0)\d{1,3}(?:(?:[,_]\d{3})+|(?:,\d\d)+,\d{3}))(?:\.(?P<part>\d+))?"),
    re.compile(r"(?P<whole>(?!0)\d{1,3}(?:(?:'|[^\S\n\r\t])\d{3})+)(?:[.,](?P<part>\d+))?"),
    re.compile(r"(?P<whole>\d+|(?!0)\d{1,3}(?:\.\d{3})+)(?:,(?P<part>\d+))?"),
]


def number_in(text: str) -> Decimal | None:
    """The number that the text is, if it is nothing else. Emphasis, LaTeX and a full stop around it do not count."""
    if len(text := text.strip()) > MAX_CHARACTERS:
        return None
    if "\\" in text or "^{" in text or "{,}" in text:
        for written_so, plainly in _LATEX.items():
            text = text.replace(written_so, plainly).strip()
    bare = re.sub(r"^(\*{1,2}|`|\$)(.+?)\.?\1$", r"\2", text.removesuffix(".").removesuffix("。"))
    if not (written := _WRITTEN.fullmatch(bare.translate(_PLAIN_MARKS))):
        return None
    if not (digits := next(filter(None, (form.fullmatch(written["digits"]) for form in _DIGITS)), None)):
        return None
    whole, part = re.sub(r"\D", "", digits["whole"]), digits["part"] or ""
    power = int((written["power"] or "0").translate(_RAISED)) - 2 * bool(written["percent"])
    return Decimal(f"{written['late_sign'] or written['sign']}{whole}.{part}e{power}")


def currency_in(value: object) -> str | None:
    """The currency sign of an amount. Dollar signs around a number are LaTeX's, and of boxes the last one counts."""
    if not isinstance(value, str):
        return None
    text = value.rpartition("\\boxed")[2].rpartition("}")[0] if "\\boxed" in value else value
    found = re.search("[$£€¥₹]", re.sub(r"(?<!\\)(\$\$?)([^$]+?)(?<!\\)\1", r"\2", text))
    return found[0] if found else None


def exact(value: object) -> Decimal | None:
    """A float counts as the digits that it is written with, and not as the binary fraction nearest to them."""
    if isinstance(value, str):
        return number_in(value)
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    number = Decimal(repr(float(value)) if isinstance(value, float) else value)
    return number if number.is_finite() else None
