"""A workbook's number as its cell shows it: 35%, 02134 or $1,200.50."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import NamedTuple

from tiergate_models.text.numerals import number_in

_PADDING = re.compile(r"_.|\*.|\[[^\]]*\]")
_CURRENCY = re.compile(r"\[\$([^\]-]*)[^\]]*\]")
_LITERAL = re.compile(r'"([^"]*)"|\\(.)')
_NUMERIC = re.compile(
    r"(?P<before>[^0#?]*)(?P<whole>[#,]*0[0,]*|[#,]+)(?<!,)(?:\.(?P<sure>0*)(?P<maybe>#*))?(?P<after>[^0#?,]*)"
)


class Shown(NamedTuple):
    value: float
    text: str

    @property
    def rounded(self) -> bool:
        """Whether the text hides some of the digits."""
        return number_in(self.text) not in (None, Decimal(f"{self.value:.15g}"))

    def __str__(self) -> str:
        return self.text


def _literal(part: str) -> str:
    return _LITERAL.sub(lambda found: "".join(found.groups("")), part)


def _spelled(value: float, form: str) -> str | None:
    if re.fullmatch(r"0[-0 ]*[- ]0+", mask := _literal(form)):  # Such as a ZIP+4 code.
        digits = iter(padded := f"{value:0{mask.count('0')}.0f}")
        return re.sub("0", lambda _: next(digits), mask) if len(padded) == mask.count("0") else None
    if not (parts := _NUMERIC.fullmatch(form)):
        return None
    least, most = len(parts["sure"] or ""), len((parts["sure"] or "") + (parts["maybe"] or ""))
    number = Decimal(f"{abs(value):.15g}") * (100 if "%" in _LITERAL.sub("", form) else 1)
    rounded = number.quantize(Decimal(10) ** -most, ROUND_HALF_UP, Context(prec=400))
    whole, _, part = f"{rounded:{',' * (',' in parts['whole'])}f}".partition(".")
    digits_shown = f"{whole.zfill(parts['whole'].count('0'))}.{part.rstrip('0').ljust(least, '0')}".removesuffix(".")
    return f"{'-' * (value < 0 < rounded)}{_literal(parts['before'])}{digits_shown}{_literal(parts['after'])}".strip()


def as_shown(value: object, number_format: str | None) -> object:
    """Anything but a number in one of the usual formats stays as it is."""
    if isinstance(value, bool) or not isinstance(value, int | float) or not number_format:
        return value
    text = _spelled(value, _PADDING.sub("", _CURRENCY.sub(r'"\1"', number_format.partition(";")[0])))
    return value if text is None else Shown(value, text)
