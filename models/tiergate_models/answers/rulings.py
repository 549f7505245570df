"""Can it be told without a model whether a reply gives the same answer as a reference?"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from tiergate_models.answers.final import final_answer
from tiergate_models.answers.options import LETTERS, options_in
from tiergate_models.answers.picks import named_by, pick_in
from tiergate_models.text.dates import date_of, dated_like, dates_in
from tiergate_models.text.maths import quantity

_ROUNDING = Fraction(1, 50)
_CURRENCY = re.compile("[$£€¥₹]")


@dataclass(frozen=True)
class Ruling:
    agrees: bool | None
    """None for doubt."""
    reference: str
    reason: str


def _ruled(given: str, agreeing: dict[str, bool | None]) -> Ruling:
    """By the reference that agrees best."""
    reference = max(agreeing, key=lambda each: (False, None, True).index(agreeing[each]))
    return Ruling(agreeing[reference], reference, f'It {given}, and the reference is "{reference[:200]}"')


def _by_option(question: str, reply: str, references: Sequence[str]) -> Ruling | None:
    listed = options_in(question)
    if not listed and not all(each.strip("().") in LETTERS for each in references):
        return None
    options = listed or LETTERS
    if not (right := {each: labels for each in references if (labels := named_by(each, options))}):
        return None
    pick = pick_in(reply, options)
    if not (listed or pick.labels):  # The letter may be a vitamin or a note.
        return None
    return _ruled(str(pick), {each: labels == pick.labels if pick.clear else None for each, labels in right.items()})


def _stated(text: str) -> str:
    answer = final_answer(text)
    return answer.text if answer and answer.firm else text


def _by_number(answer: str, references: Sequence[str]) -> Ruling | None:
    if (ours := quantity(answer)) is None:
        return None
    agreeing: dict[str, bool | None] = {}
    for reference in references:
        if (theirs := quantity(stated := _stated(reference))) is None or re.match(r"0\d", stated):  # 007 is a code.
            continue
        one, other = Fraction(ours), Fraction(theirs)
        if ("%" in answer) != ("%" in stated) and one and (one == 100 * other or other == 100 * one):
            continue  # Only the question tells whether 35 means 35%.
        rounded = max(one.denominator, other.denominator) > 1 and abs(one - other) <= _ROUNDING * abs(other)
        if one == other:
            agreeing[reference] = True if len(set(_CURRENCY.findall(answer + stated))) < 2 else None
        else:
            agreeing[reference] = None if rounded else False
    # A reference that is no number is the model's to compare.
    settled = True in agreeing.values() or len(agreeing) == len(references)
    return _ruled(f"answers {answer[:200]}", agreeing) if settled else None


def _by_date(answer: str, references: Sequence[str]) -> Ruling | None:
    """A sentence with the right date may say anything of it, so only a bare date passes here."""
    given, right = dates_in(answer), {each: date_of(each) for each in references}
    if not given or None in given or None in right.values():
        return None
    if given.isdisjoint(right.values()) or date_of(answer):
        days = ", ".join(sorted(map(str, given))[:5])
        return _ruled(f"gives the date {days}", {each: day in given for each, day in right.items()})
    return None


def ruling(question: str, reply: str, references: Sequence[str]) -> Ruling | None:
    """By the option, the number or the date that the reply finally gives. None leaves it to a model."""
    if reply in references:
        return None
    if by_option := _by_option(question, reply, references):
        return by_option
    if not (answer := final_answer(reply)):
        return _by_date(reply, references)
    if not answer.firm or (" or " in answer.text and not any(" or " in each for each in references)):
        return _ruled(f'does not settle on "{answer.text[:200]}"', dict.fromkeys(references))
    return _by_number(answer.text, references) or _by_date(answer.text, references)


def compared(reply: str, references: Sequence[str]) -> str:
    """What a model should read: the reply's final answer if it states one, with dates as the references have them."""
    return reply if reply in references else dated_like(_stated(reply), references)
