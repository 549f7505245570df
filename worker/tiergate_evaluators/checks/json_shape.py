"""Is it JSON, and of the right shape?"""

from itertools import islice
from typing import Annotated, Any

from pydantic import AfterValidator

from tiergate_evaluators.values.fields import MAX_OFFENDERS, missing, normal, read
from tiergate_evaluators.values.json_text import parse, unfenced
from tiergate_models.item.item import FieldPath, Item
from tiergate_models.item.replies import reader
from tiergate_models.item.replies.messages import parsed
from tiergate_models.registry import check
from tiergate_models.verdict import CheckResult


def _answer(item: Item, field: str) -> Any:
    """A model that is asked for JSON may well write messages, so text is unwrapped only if it is a whole response."""
    given = item.get(field)
    if isinstance(given, str) and given.lstrip()[:1] in ("{", "["):
        return read(item, field) if reader.whole_response(parsed(given)) is not None else given
    return read(item, field)


def _parsed(value: Any, field: str, code_fence: bool) -> tuple[Any, CheckResult | None]:
    """Text is parsed, and anything else is JSON already."""
    if value is None:
        return None, missing(field)
    try:
        return parse(unfenced(value) if code_fence else value) if isinstance(value, str) else value, None
    except (ValueError, RecursionError) as error:
        return None, CheckResult(
            passed=False, message=f"{field} is not JSON: {error}", evidence={"actual": value[:200]}
        )


@check
def valid_json(item: Item, *, field: FieldPath = "output", code_fence: bool = False) -> CheckResult:
    return _parsed(_answer(item, field), field, code_fence)[1] or CheckResult(passed=True)


def _validator(schema: dict[str, Any]) -> Any:
    from jsonschema import SchemaError, validators  # Slow to import, and most suites never need it.
    from referencing import Registry

    kind = validators.validator_for(schema, validators.Draft202012Validator)
    try:
        kind.check_schema(schema)
    except SchemaError as error:
        raise ValueError(f"is not a JSON Schema: {error.message}") from None
    # An empty registry, so that a `$ref` never makes the worker fetch a URL.
    return kind(normal(schema), registry=Registry())


def _is_schema(schema: dict[str, Any]) -> dict[str, Any]:
    _validator(schema)
    return schema


def _describes(schema: dict[str, Any], chat: Any) -> bool:
    """Whether it names the keys of a chat's first message or part."""
    own = entry if isinstance(entry := schema.get("items"), dict) else schema
    names = {*own.get("properties", ()), *own.get("required", ())}
    keys = head if isinstance(head := chat[0] if isinstance(chat, list) else chat, dict) else ()
    return "tool_calls" in names or "messages" in names.intersection(keys) or len(names.intersection(keys)) > 1


@check
def json_schema(
    item: Item,
    *,
    schema: Annotated[dict[str, Any], AfterValidator(_is_schema)],
    field: FieldPath = "output",
    code_fence: bool = False,
) -> CheckResult:
    """A schema that is about a message's own keys is held against the message, and any other against its text."""
    chat = item.get(field)
    about_messages = isinstance(chat, dict | list) and reader.entries_in(chat) and _describes(schema, chat)
    given = normal(chat) if about_messages else _answer(item, field)
    value, failure = _parsed(given, field, code_fence)
    if failure:
        return failure
    offenders = [
        f"{error.json_path}: {error.message[:200]}"
        for error in islice(_validator(schema).iter_errors(value), MAX_OFFENDERS)
    ]
    return CheckResult(passed=not offenders, message=next(iter(offenders), None), evidence={"offenders": offenders})
