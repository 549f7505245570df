"""Were the right tools called, with the right arguments?"""

import json
from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import AfterValidator

from tiergate_evaluators.values.fields import MAX_OFFENDERS, brief, normal
from tiergate_evaluators.values.json_text import structure
from tiergate_models.errors import Error, suggest
from tiergate_models.item.item import Item, StructurePath
from tiergate_models.item.replies.conversation import calls_made
from tiergate_models.item.replies.messages import Call, Unreadable
from tiergate_models.item.replies.reader import ARGUMENT_KEYS, CALL_KEYS, call_in, read
from tiergate_models.registry import MAY_BE_EMPTY, check
from tiergate_models.verdict import CheckResult

# The later ones are in vendors' and other tools' records of a call, and say nothing about what is expected.
_KEYS = {"name", *ARGUMENT_KEYS, *CALL_KEYS} | {
    "id", "call_id", "toolUseId", "type", "index", "status", "caller", "description", "reasoning", "output",
    "toolName", "toolCallId", "thought_signature", "thoughtSignature",
}  # fmt: skip


def _calls(value: Any, *, known_keys_only: bool = False) -> list[Call]:
    """Of a list of calls or names, of one alone, or of a chat. Raises ValueError."""
    value = structure(value)
    entries = value if isinstance(value, list) else [value]
    found = [Call(each.strip(), None) if isinstance(each, str) and each.strip() else call_in(each) for each in entries]
    is_chat = not all(found) or any(isinstance(each, dict) and each.keys() & {"role", "content"} for each in entries)
    if is_chat and (chat := read(value)) and (made := calls_made(chat)) is not None:
        return [call._replace(arguments={}) if call.arguments is None else call for call in made]
    for entry, call in zip(entries, found, strict=True):
        if call is None or is_chat:
            raise ValueError(f"{brief(entry)} is not a call; write a tool's name, or {{name: …, arguments: …}}")
        # A misspelled `arguments` would match any.
        keys = (
            [key for each in (entry, *map(entry.get, CALL_KEYS)) if isinstance(each, dict) for key in each]
            if isinstance(entry, dict)
            else []
        )
        if known_keys_only and (unknown := [key for key in keys if key not in _KEYS]):
            raise ValueError(
                f'the call of {call.name} has the key "{unknown[0]}"{suggest(unknown[0], ["name", "arguments"])}'
            )
    return list(filter(None, found))


Expected = Annotated[Any, AfterValidator(lambda value: _calls(value, known_keys_only=True)), MAY_BE_EMPTY]


def _whole_numbers(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _whole_numbers(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return list(map(_whole_numbers, value))
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _key(call: Call) -> tuple[str, str]:
    """2 is 2.0, but neither "2" nor, for 1, true."""
    return call.name, json.dumps(
        _whole_numbers(normal({} if call.arguments is None else call.arguments)), sort_keys=True
    )


def _fits(wanted: Call, made: Call) -> bool:
    return wanted.name == made.name if wanted.arguments is None else _key(wanted) == _key(made)


def _without(calls: Sequence[Call], keys: Sequence[object], taken: Counter[Any]) -> list[Call]:
    left, kept = taken.copy(), []
    for call, key in zip(calls, keys, strict=True):
        left[key] -= 1
        if left[key] < 0:
            kept.append(call)
    return kept


def _unpaired(expected: Sequence[Call], made: Sequence[Call]) -> tuple[list[Call], list[Call]]:
    """Those not made, and those not expected. Calls with arguments pair first, since a bare name fits any."""
    exact, bare = ([call for call in expected if (call.arguments is None) == is_bare] for is_bare in (False, True))
    exact_keys, made_keys = list(map(_key, exact)), list(map(_key, made))
    spare = _without(made, made_keys, Counter(exact_keys))
    bare_names, spare_names = [call.name for call in bare], [call.name for call in spare]
    lacking = [*_without(exact, exact_keys, Counter(made_keys)), *_without(bare, bare_names, Counter(spare_names))]
    return lacking, _without(spare, spare_names, Counter(bare_names))


def _written(call: Call) -> str:
    if call.arguments is None:
        return call.name
    return f"{call.name}({brief(call.arguments)}{', which is no JSON object' * isinstance(call.arguments, str)})"


def _listed(calls: Sequence[Call]) -> str:
    return ", ".join(map(_written, calls[:5])) + f" and {len(calls) - 5} more" * (len(calls) > 5)


def _as_json(calls: Sequence[Call]) -> list[Any]:
    return [{"name": call.name, "arguments": call.arguments} for call in calls[:MAX_OFFENDERS]]


@check
def tool_calls(
    item: Item,
    *,
    expected: Expected,
    mode: Literal["strict", "unordered", "subset", "superset"] = "strict",
    field: StructurePath = "tool_calls",
) -> CheckResult:
    """An expected call without `arguments` matches any. Each call that was made matches only one."""
    if (given := item.get(field)) is None:
        raise Error(f'the item has no "{field}", and no chat from which its calls can be read')
    try:
        made = _calls(given)
    except (ValueError, Unreadable) as error:
        raise Error(f"{field}: {error}") from None
    lacking, extra = _unpaired(expected, made)
    lacking, extra = [] if mode == "subset" else lacking, [] if mode == "superset" else extra
    faults = [
        f"{what}: {_listed(calls)}" for what, calls in {"not called": lacking, "not expected": extra}.items() if calls
    ]
    if mode == "strict" and not faults and not all(map(_fits, expected, made)):
        faults = [f"called in another order: {_listed(made)}"]
    evidence = {"expected": _as_json(expected), "actual": _as_json(made)}
    return CheckResult(passed=not faults, message="; ".join(faults) or None, evidence=evidence)
