"""Is it JSON, and of the right shape?"""

import json
from itertools import islice
from typing import Annotated, Any

from pydantic import AfterValidator

from tiergate_models.item import FieldPath, Item
from tiergate_models.registry import check
from tiergate_models.verdict import CheckResult
from tiergate_worker.checks._values import MAX_OFFENDERS, missing


def _no_constant(name: str) -> None:
    raise ValueError(f"{name} is not JSON")


def _parsed(item: Item, field: str) -> tuple[Any, CheckResult | None]:
    """Text is parsed, and anything else is JSON already."""
    if (value := item.get(field)) is None:
        return None, missing(field)
    try:
        return json.loads(value, parse_constant=_no_constant) if isinstance(value, str) else value, None
    except (ValueError, RecursionError) as error:
        return None, CheckResult(
            passed=False, message=f"{field} is not JSON: {error}", evidence={"actual": value[:200]}
        )


@check
def valid_json(item: Item, *, field: FieldPath = "output") -> CheckResult:
    return _parsed(item, field)[1] or CheckResult(passed=True)


def _validator(schema: dict[str, Any]) -> Any:
    from jsonschema import SchemaError, validators  # Slow to import, and most suites never need it.
    from referencing import Registry

    kind = validators.validator_for(schema, validators.Draft202012Validator)
    try:
        kind.check_schema(schema)
    except SchemaError as error:
        raise ValueError(f"is not a JSON Schema: {error.message}") from None
    # An empty registry, so that a `$ref` never makes the worker fetch a URL.
    return kind(schema, registry=Registry())


def _is_schema(schema: dict[str, Any]) -> dict[str, Any]:
    _validator(schema)
    return schema


@check
def json_schema(
    item: Item, *, schema: Annotated[dict[str, Any], AfterValidator(_is_schema)], field: FieldPath = "output"
) -> CheckResult:
    value, failure = _parsed(item, field)
    if failure:
        return failure
    offenders = [
        f"{error.json_path}: {error.message[:200]}"
        for error in islice(_validator(schema).iter_errors(value), MAX_OFFENDERS)
    ]
    return CheckResult(passed=not offenders, message=next(iter(offenders), None), evidence={"offenders": offenders})
