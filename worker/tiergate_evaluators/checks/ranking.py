"""How well does a ranked list find the relevant entries?"""

import math
from collections.abc import Callable, Sequence
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, PositiveInt

from tiergate_evaluators.values.fields import MAX_OFFENDERS, as_text, brief, missing, normal
from tiergate_evaluators.values.json_text import structure
from tiergate_models.errors import Error
from tiergate_models.item.item import Item, StructurePath, is_blank
from tiergate_models.registry import check
from tiergate_models.scoring.numbers import below, rounded
from tiergate_models.verdict import CheckResult, Score

MOST_GRADE = 1e9
# A document without an id is known by its text.
_NAMES = ("id", "page_content", "text", "content")
_GRADES = ("grade", "relevance")


def _id_of(entry: Any) -> str:
    """7, 7.0 and "7" are one id, since files and data frames do not keep them apart."""
    named = (entry[key] for key in _NAMES if not is_blank(entry.get(key))) if isinstance(entry, dict) else ()
    value = next(iter(named), entry)
    return as_text(int(value) if isinstance(value, float) and value.is_integer() else normal(value)).strip()


def _grade_of(entry: Any) -> Any:
    return next((entry[key] for key in _GRADES if key in entry), 1) if isinstance(entry, dict) else 1


def _grades(relevant: Any) -> dict[str, float]:
    given = structure(relevant)
    if isinstance(given, dict):
        pairs = list(given.items())
    else:
        listed = [each for each in (given if isinstance(given, list) else [given]) if not is_blank(each)]
        pairs = [(each, _grade_of(each)) for each in listed]
    if bad := [grade for _, grade in pairs if not (isinstance(grade, int | float) and 0 <= grade <= MOST_GRADE)]:
        raise ValueError(f"a grade is a number from 0 up, not {brief(bad[0])}")
    grades = {_id_of(entry): float(grade) for entry, grade in pairs if grade}
    if not grades:
        raise ValueError("names nothing as relevant, so no ranking can be judged")
    return grades


def _discounted(gains: Sequence[float]) -> float:
    return math.fsum(gain / math.log2(rank + 1) for rank, gain in enumerate(gains, 1))


def _hits(gains: Sequence[float]) -> int:
    return sum(gain > 0 for gain in gains)


# Each is given the gains of the entries that count, all the grades from the highest down, and `k`.
_METRICS: dict[str, Callable[[list[float], list[float], int | None], float]] = {
    "recall": lambda gains, grades, k: _hits(gains) / len(grades),
    "precision": lambda gains, grades, k: _hits(gains) / (k or len(gains) or 1),
    "mrr": lambda gains, grades, k: next((1 / rank for rank, gain in enumerate(gains, 1) if gain), 0.0),
    "ndcg": lambda gains, grades, k: _discounted(gains) / _discounted(grades[:k]),
}


@check
def ranking(
    item: Item,
    *,
    relevant: Annotated[Any, AfterValidator(_grades)],
    field: StructurePath = "context",
    metric: Literal["recall", "precision", "mrr", "ndcg"] = "recall",
    k: PositiveInt | None = None,
    min: Score = 1.0,
) -> CheckResult:
    """The score is the metric. An entry that is repeated takes up a place, and gains nothing."""
    if (ranked := structure(item.get(field))) is None:
        return missing(field)
    if isinstance(ranked, dict):
        raise Error(f"{field} is an object, and not a list in order of rank")
    unfound = dict(relevant)
    gains = [unfound.pop(_id_of(entry), 0.0) for entry in (ranked if isinstance(ranked, list) else [ranked])[:k]]
    score = rounded(_METRICS[metric](gains, sorted(relevant.values(), reverse=True), k))
    passed, offenders = not below(score, min), list(unfound)[:MAX_OFFENDERS]
    message = f"{metric}{f'@{k}' if k else ''} of {field} is {score:.3g}, below {min:g}"
    if isinstance(ranked, str):
        message += " (it is one text, and not a list; see --split)"
    return CheckResult(
        passed=passed,
        score=score,
        message=None if passed else message + f"; it lacks {brief(offenders)}" * bool(offenders),
        evidence={"expected": min, "actual": score, "offenders": [*offenders]},
    )
