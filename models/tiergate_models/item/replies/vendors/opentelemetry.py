"""The messages of OpenTelemetry's conventions for generative AI."""

from tiergate_models.item.replies.messages import Json, Part, Text, call, first, media, result


def part(value: Json) -> list[Part] | None:
    match value:
        case {"type": "text" | "refusal", "content": str(text)}:
            return [Text(text)]
        case {"type": "tool_call" | "server_tool_call", "name": str(name)}:
            return [call(name, first(value, "arguments", "server_tool_call"), value.get("id"))]
        case {"type": "tool_call_response" | "server_tool_call_response"}:
            return [result(first(value, "response", "result", "server_tool_call_response"), value.get("id"))]
        case {"type": "blob" | "uri"}:
            return [media(first(value, "modality", "mime_type"))]
    return None
