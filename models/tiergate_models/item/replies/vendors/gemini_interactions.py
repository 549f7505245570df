"""Gemini's Interactions, whose steps are named by their type."""

from typing import Any

from tiergate_models.item.replies.messages import (
    ASSISTANT,
    SYSTEM,
    USER,
    Json,
    Part,
    call,
    first,
    listed,
    result,
    thought,
)

_ROLES = {"model_output": ASSISTANT, "user_input": USER, "system_input": SYSTEM}


def _entry(step: Any) -> Any:
    role = _ROLES.get(str(step.get("type"))) if isinstance(step, dict) else None
    return {"role": role, "content": listed(step.get("content"))} if role else step


def response(value: Json) -> list[Any] | None:
    match value:
        case {"object": "interaction", "outputs": list(parts)}:
            return [{"role": ASSISTANT, "content": parts}]
        case {"status": _, "steps": [{"type": "thought" | "model_output" | "user_input"}, *_] as steps}:
            return list(map(_entry, steps))
    return None


def part(value: Json) -> list[Part] | None:
    match value:
        case {"type": "thought"} if value.keys() & {"summary", "signature"}:
            return [thought(value.get("summary"))]
        case {"type": str(kind), "id": call_id, "arguments": given} if kind.endswith("_call"):
            return [call(str(first(value, "name") or kind.removesuffix("_call")), given, call_id)]
        case {"type": str(kind), "call_id": of} if kind.endswith("_result"):
            return [result(value.get("result"), of, failed=value.get("is_error") is True)]
    return None
