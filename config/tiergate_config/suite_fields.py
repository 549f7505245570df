"""Which fields of an item a suite reads."""

from collections.abc import Iterable

from jmespath.exceptions import JMESPathError

from tiergate_models.errors import suggest
from tiergate_models.item import Item, fields_of
from tiergate_models.suite import Suite


def _has(item: Item, path: str) -> bool:
    try:
        return item.get(path) is not None
    except JMESPathError:
        return False


def fields_nobody_has(suite: Suite, items: Iterable[Item]) -> list[str]:
    """A message for each field that a rubric reads and no item has: such a run could judge nothing."""
    judged = {name for tier, judge in suite.model_judges() for name in tier.dimensions_of(judge)}
    lacking = {path: name for name in sorted(judged) for path in suite.rubrics[name].reads}
    present: set[str] = set()
    for item in items:
        lacking = {path: name for path, name in lacking.items() if not _has(item, path)}
        if not lacking:
            break
        present.update(name for name, value in fields_of(item).items() if value is not None)
    return [
        f'the rubric "{name}" reads "{path}", which no item has{suggest(path, present)}'
        for path, name in lacking.items()
    ]
