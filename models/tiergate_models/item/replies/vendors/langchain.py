"""LangChain's messages, in each way that it saves them, and LangGraph's state."""

from typing import Any

from tiergate_models.item.replies.messages import SYSTEM, Json, Part, Text, call, first, media, result, thought


def response(value: Json) -> list[Any] | None:
    """A request to most vendors has the shape of a graph's state too."""
    match value:
        case {"generations": [[{"message": dict(message)}]] | [{"message": dict(message)}]}:
            return [message]
        case {"messages": [{"role": _} | {"type": _}, *_] as messages}:
            return [{"role": SYSTEM, "content": value["system"]}, *messages] if value.get("system") else messages
    match list(value.values()):
        case [{"messages": _} as update]:  # What one node of a graph has added.
            return response(dict(update))
    return None


def flattened(entry: Json) -> Json:
    """The message with its fields at the top, where other vendors have them."""
    match entry:
        case {"type": "constructor", "id": [*_, str(kind)], "kwargs": dict(fields)}:
            entry = fields | {"type": kind}
        case {"type": str(kind), "data": {"content": _} as fields}:
            entry = {**fields, "type": kind}
    if isinstance(extra := entry.get("additional_kwargs"), dict):
        return entry | {key: value for key, value in extra.items() if not entry.get(key)}
    return entry


def part(value: Json) -> list[Part] | None:
    match value:
        case {"type": "reasoning"}:  # OpenTelemetry and the AI SDK differ only in the key.
            return [thought(first(value, "reasoning", "text", "content"))]
        case {"type": "non_standard", "value": {"type": "redacted_thinking"}}:
            return []
        case {"type": "reasoning_content"}:
            return [thought(value.get("reasoning_content"))]
        case {"type": "tool_call" | "server_tool_call" | "invalid_tool_call", "name": str(name), "args": given}:
            return [call(name, given, value.get("id"))]
        case {"type": "server_tool_result"}:
            return [result(value.get("output"), value.get("tool_call_id"), failed=value.get("status") == "error")]
        case {"type": "text-plain", "text": str(text)}:
            return [Text(text)]
        case {"type": "audio" | "video" | "file" | "text-plain" as kind}:
            return [media(first(value, "mime_type", "mediaType") or kind)]
    return None
