"""Does any value of a list occur twice?"""

import json
from collections import Counter

from tiergate_evaluators.values.fields import MAX_OFFENDERS, brief, normal, read
from tiergate_evaluators.values.json_text import structure
from tiergate_models.item.item import Item, StructurePath
from tiergate_models.registry import check
from tiergate_models.verdict import CheckResult


@check
def unique(item: Item, *, field: StructurePath = "output") -> CheckResult:
    given = item.get(field)
    values = normal(given) if isinstance(given, list) and field != "output" else structure(read(item, field))
    if not isinstance(values, list):
        return CheckResult(passed=False, message=f"{field} is {brief(values)}, not a list", evidence={"actual": values})
    counts = Counter(json.dumps(value, sort_keys=True) for value in values)
    offenders = [json.loads(text) for text, count in counts.items() if count > 1][:MAX_OFFENDERS]
    message = f"{field} repeats {brief(offenders)}" if offenders else None
    return CheckResult(passed=not offenders, message=message, evidence={"offenders": offenders})
