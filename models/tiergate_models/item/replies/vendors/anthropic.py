"""Anthropic's Messages. A whole response is itself a message."""

from typing import Any

from tiergate_models.item.replies.messages import (
    Json,
    Part,
    Text,
    Thought,
    as_written,
    call,
    listed,
    media,
    result,
    thought,
)


def response(value: Json) -> list[Any] | None:
    match value:
        case {"custom_id": _, "result": {"message": dict(message)}}:  # A line of a batch.
            return [message]
    return None


def part(value: Json) -> list[Part] | None:
    match value:
        case {"type": "thinking", "thinking": body}:  # Mistral's holds a list of parts.
            return [thought(body)]
        case {"type": "redacted_thinking"}:
            return [Thought()]
        case {"type": "tool_use" | "server_tool_use" | "mcp_tool_use", "name": str(name)}:
            return [call(name, value.get("input"), value.get("id"))]
        case {"type": str(kind), "tool_use_id": of} if kind.endswith("tool_result"):
            return [result(value.get("content"), of, failed=value.get("is_error") is True)]
        case {"type": "document", "source": {"type": "text", "data": str(text)}}:
            return [Text(text)]
        case {"type": "search_result", "content": body}:
            return [Text(as_written(each.get("text", "") if isinstance(each, dict) else each)) for each in listed(body)]
        case {"type": "image" | "document" | "container_upload" as kind}:
            return [media(kind)]
        case {"type": "fallback" | "mcp_tool_listing"}:
            return []
    return None
