"""Reading a number that is written as mathematics: in LaTeX, or as a fraction.

It is apart from `numerals`, since to `equals` and in a table "3/4" may as well be a date or a score.
"""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction

from tiergate_models.text.numerals import MAX_CHARACTERS, number_in

_STYLED = re.compile(r"\\(?:text(?:bf|it|rm)?|math(?:bf|it|rm)|mbox)\s*\{([^{}]*)\}")
_DELIMITER = re.compile(r"\\[()\[\]!]|\\(?:displaystyle|left|right)\b|\*\*|`")
_SPACE = re.compile(r"\\[,;: ]|\\quad\b")
_VULGAR = re.compile("[¼-¾⅐-⅞]")
_PLAIN_MARKS = str.maketrans("\N{MINUS SIGN}\N{EN DASH}\N{FRACTION SLASH}", "--/")
_TERM = r"-?(?:[1-9]\d{0,2}(?:,\d{3}){1,30}|\d{1,100})(?:\.\d{1,100})?"
_FRACTIONS = [
    re.compile(
        rf"(?P<sign>[-+]?) ?(?P<whole>\d{{1,100}})? ?\\[dtc]?frac ?"
        rf"(?P<over>\d|\{{ ?{_TERM} ?\}}) ?(?P<under>\d|\{{ ?{_TERM} ?\}})"
    ),
    # With a leading zero, 03/04 is a date.
    re.compile(rf"(?P<sign>[-+]?)(?:(?P<whole>\d{{1,100}}) )?(?!0\d)(?P<over>{_TERM}) ?/ ?(?!0\d)(?P<under>{_TERM})"),
]


def unstyled(text: str) -> str:
    """Without the LaTeX and Markdown that only say how it looks. A dollar sign stays, since it may be money."""
    return _SPACE.sub(" ", _DELIMITER.sub("", _STYLED.sub(r"\1", text.replace("{,}", ","))))


def _fraction(text: str) -> Fraction | None:
    text = _VULGAR.sub(lambda found: f" {unicodedata.normalize('NFKC', found[0])}", text).translate(_PLAIN_MARKS)
    text = re.sub(r"^- ", "-", " ".join(text.split()))
    if not (written := next(filter(None, (form.fullmatch(text) for form in _FRACTIONS)), None)):
        return None
    over, under = (Fraction(re.sub("[{}, ]", "", written[part])) for part in ("over", "under"))
    if not under or (written["whole"] and not 0 < over < under):
        return None
    size = int(written["whole"] or 0) + over / under
    return -size if written["sign"] == "-" else size


def quantity(text: str) -> Decimal | Fraction | None:
    """The number or fraction that the text is, if it is nothing else."""
    if len(text := text.strip()) > MAX_CHARACTERS:
        return None
    bare = unstyled(text).strip().removesuffix(".")
    if bare.startswith("$") and bare.endswith("$"):
        bare = bare.strip("$").strip().removesuffix(".")
    return _fraction(bare) if (number := number_in(bare)) is None else number
