"""Amazon Bedrock's Converse, whose parts are named by their one key."""

from typing import Any

from tiergate_models.item.replies.messages import Json, Part, Text, call, listed, media, result, thought


def response(value: Json) -> list[Any] | None:
    match value:
        case {"output": {"message": {"role": "assistant"} as message}} if len(value) == 1 or "stopReason" in value:
            return [{**message, "finish_reason": value.get("stopReason")}]
    return None


def part(value: Json) -> list[Part] | None:
    match value:
        case {"reasoningContent": dict(body)}:
            return [thought(body.get("reasoningText"))]
        case {"toolUse": {"name": str(name)} as made}:
            return [call(name, made.get("input"), made.get("toolUseId"))]
        case {"toolResult": dict(given)}:
            return [result(given.get("content"), given.get("toolUseId"), failed=given.get("status") == "error")]
        case {"guardContent": {"text": {"text": str(text)}}}:
            return [Text(text)]
        case {"citationsContent": {"content": body}} | {"searchResult": {"content": body}}:
            return [Text(str(each.get("text", ""))) for each in listed(body) if isinstance(each, dict)]
        case {"image": dict()} | {"document": dict()} | {"video": dict()} | {"audio": dict()} if len(value) == 1:
            return [media(*value)]
        case {"cachePoint": _} | {"toolAddition": _} | {"toolRemoval": _}:
            return []
    return None
