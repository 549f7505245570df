"""Vercel's AI SDK: its messages for a model, and those for a user interface."""

from typing import Any

from tiergate_models.item.replies.messages import ASSISTANT, Json, Part, Thought, call, first, result


def response(value: Json) -> list[Any] | None:
    match value:
        case {"finishReason": _, "response": {"messages": list(messages)}}:
            return messages
        case {"finishReason": _, "usage": dict(), "text": str(text)}:
            return [{"role": ASSISTANT, "content": text, "toolCalls": value.get("toolCalls")}]
    return None


def _result(value: Json) -> Part:
    body, failed = first(value, "errorText", "output", "result", "error"), bool(value.keys() & {"errorText", "error"})
    match body:
        case {"type": "text" | "json" | "content" | "error-text" | "error-json" as kind, "value": inner}:
            body, failed = inner, kind.startswith("error")
    return result(body, value.get("toolCallId"), failed=failed or value.get("isError") is True)


def _in_an_interface(value: Json, name: str) -> list[Part]:
    """One part holds a call and, once there is one, its result."""
    made = call(name, first(value, "input", "args"), value.get("toolCallId"))
    return [made, _result(value)] if value.keys() & {"output", "result", "errorText"} else [made]


def part(value: Json) -> list[Part] | None:
    match value:
        case {"type": "tool-call" | "dynamic-tool", "toolName": str(name)}:
            return _in_an_interface(value, name)
        case {"type": "tool-invocation", "toolInvocation": {"toolName": str(name)} as inner}:
            return _in_an_interface(dict(inner), name)
        case {"type": "tool-result" | "tool-error"}:
            return [_result(value)]
        case {"type": "tool-approval-request" | "tool-approval-response" | "step-start"}:
            return []
        case {"type": str(kind), "toolCallId": _, "state": _} if kind.startswith("tool-"):
            return _in_an_interface(value, kind.removeprefix("tool-"))
        case {"type": "redacted-reasoning"}:
            return [Thought()]
        case {"type": str(kind)} if kind.startswith(("source", "data-")):
            return []
    return None
