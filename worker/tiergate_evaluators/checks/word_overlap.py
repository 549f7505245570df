"""What share of the text's words does another field have? A check, and a judge that costs no model time."""

from collections.abc import Sequence

from tiergate_evaluators.values.fields import MAX_OFFENDERS, as_text, folded, missing, read
from tiergate_evaluators.values.words import spellings
from tiergate_models.errors import Error
from tiergate_models.item.item import FieldPath, Item, is_blank
from tiergate_models.registry import check, register
from tiergate_models.scoring.numbers import below
from tiergate_models.verdict import CheckResult, Score


def _words(value: object) -> list[tuple[str, set[str]]]:
    if isinstance(value, list):
        return [word for entry in value if entry is not None for word in _words(entry)]
    return spellings(folded(as_text(value)))


def _overlap(item: Item, field: str, source: str) -> tuple[float, list[str]]:
    """The share, and the words that the source lacks. An empty context supports nothing; an empty reference is none."""
    for path in (field, source):
        if item.get(path) is None or (path == source != "context" and is_blank(item.get(path))):
            raise Error(f'the item has no "{path}"')
    words = _words(read(item, field))
    known = {each for word, ways in _words(read(item, source)) for each in (word, *ways)}
    new = [word for word, ways in words if known.isdisjoint(ways)]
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
