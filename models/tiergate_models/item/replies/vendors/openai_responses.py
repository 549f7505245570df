"""OpenAI's Responses, whose messages, thoughts, calls and results are all entries of one list."""

import re
from typing import Any

from tiergate_models.item.replies.messages import Json, Part, Text, Unreadable, call, first, media, result, thought

_CALL = re.compile(
    r"(?:(?:web|file|tool)_search|code_interpreter|image_generation|mcp|custom_tool|computer|(?:local_)?shell"
    r"|apply_patch|clock|video_\w+)_call"
)
_SILENT = (
    "additional_tools", "compaction", "configuration_update", "current_time_reminder", "mcp_approval_response",
    "mcp_list_tools", "reasoning_deadline",
)  # fmt: skip


def response(value: Json) -> list[Any] | None:
    match value:
        case {"object": "response", "error": {"message": cause}}:
            raise Unreadable(f"it is a response that failed: {str(cause)[:200]}")
        case {"object": "response", "status": "queued" | "in_progress" | "cancelled" as status}:
            raise Unreadable(f"it is a response that is {status.replace('_', ' ')}")
        case {"output": list(items), "incomplete_details": {"reason": "content_filter"}}:
            return [*items, {"role": "assistant", "content": [], "finish_reason": "content_filter"}]
        case {"object": "response", "output": list(items)} | {"parallel_tool_calls": _, "output": list(items)}:
            return items
    return None


def _call(item: Json, kind: str) -> list[Part]:
    """A hosted tool is named by its type, and its result stands in the same item."""
    name, call_id = str(item.get("name") or kind.removesuffix("_call")), first(item, "call_id", "id")
    own = {key: item[key] for key in ("queries", "code") if key in item} or None
    made = call(name, first(item, "arguments", "input", "action", "operation") or own, call_id)
    if kind == "image_generation_call":
        return [made, media("image")]
    body = first(item, "output", "outputs", "results", "error")
    return [made] if body is None else [made, result(body, call_id or name, failed="error" in item)]


def part(value: Json) -> list[Part] | None:
    match value:
        case {"type": "input_text" | "output_text", "text": str(text)}:
            return [Text(text)]
        case {"type": "input_image" | "input_file" as kind}:
            return [media(kind)]
        case {"type": "reasoning", "summary": list(summary)}:
            return [thought(value.get("content") or summary)]
        case {"type": "function_call" | "mcp_approval_request" as kind, "name": _} | {
            "type": "program" as kind,
            "fingerprint": _,
        }:
            return _call(value, kind)
        case {"type": str(kind)} if _CALL.fullmatch(kind):
            return _call(value, kind)
        case {"type": str(kind)} if kind.endswith(("_call_output", "program_output", "tool_search_output")):
            body = "[image]" if kind == "computer_call_output" else first(value, "output", "result", "tools")
            return [result(body, first(value, "call_id", "id"))]
        case {"type": str(kind)} if kind in _SILENT:
            return []
    return None
