"""What share of the text's words does another field have? A check, and a judge that costs no model time."""

import re
from collections.abc import Sequence

from tiergate_models.errors import Error
from tiergate_models.item import FieldPath, Item
from tiergate_models.registry import check, register
from tiergate_models.scoring.numbers import below
from tiergate_models.verdict import CheckResult, Score
from tiergate_worker.checks._values import MAX_OFFENDERS, as_text, missing


def _words(value: object) -> list[str]:
    if isinstance(value, list):
        return [word for entry in value for word in _words(entry)]
    return re.findall(r"\w+", as_text(value).casefold())


def _overlap(item: Item, field: str, source: str) -> tuple[float, list[str]]:
    """The share, and the words that the source lacks."""
    for path in (field, source):
        if item.get(path) is None:
            raise Error(f'the item has no "{path}"')
    words, known = _words(item.get(field)), set(_words(item.get(source)))
    new = [word for word in words if word not in known]
    return 1 - len(new) / len(words) if words else 0.0, list(dict.fromkeys(new))


@check
def word_overlap(
    item: Item, *, field: FieldPath = "output", source: FieldPath = "context", min: Score = 0.5
) -> CheckResult:
    if item.get(field) is None:
        return missing(field)
    share, new = _overlap(item, field, source)
    passed = not below(share, min)
    message = None if passed else f"{share:.0%} of the words of {field} are in {source}, not {min:.0%}"
    return CheckResult(
        passed=passed, message=message, evidence={"expected": min, "actual": share, "offenders": new[:MAX_OFFENDERS]}
    )


def _as_judge(
    item: Item, dimensions: Sequence[str], *, field: FieldPath = "output", source: FieldPath = "context"
) -> float:
    return _overlap(item, field, source)[0]


register("judge", _as_judge, "word_overlap")
