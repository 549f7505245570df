"""OpenAI's Chat Completions, and the many servers that copy it."""

from collections.abc import Iterator
from typing import Any

from tiergate_models.item.replies.messages import (
    ASSISTANT,
    Json,
    Part,
    Text,
    Unreadable,
    call,
    first,
    listed,
    media,
    result,
    thought,
)
from tiergate_models.item.replies.vendors import openai_responses

THOUGHT_KEYS = ("reasoning_content", "reasoning", "reasoning_details", "thinking", "tool_plan")


def response(value: Json) -> list[Any] | None:
    match value:
        case {"choices": [{"message": dict(message)} as choice]}:
            return [{"role": ASSISTANT, **message, "finish_reason": choice.get("finish_reason")}]
        case {"choices": [{"text": str(text), "finish_reason": ending}]}:
            return [{"role": ASSISTANT, "content": text, "finish_reason": ending}]
        case {"choices": [{"message": dict()} | {"finish_reason": _}, *_] as choices}:
            raise Unreadable(f"it has {len(choices)} choices, and one with a message is needed")
        case {"custom_id": _, "response": {"body": dict(body)}}:  # A line of a batch.
            return response(body) or openai_responses.response(body)
        case {"object": "chat.completion" | "text_completion"}:
            raise Unreadable("it is a completion without a choice")
    return None


def part(value: Json) -> list[Part] | None:
    match value:
        case {"type": "text", "text": str(text) | {"value": str(text)}} | {"type": "refusal", "refusal": str(text)}:
            return [Text(text)]
        case {"type": "image_url" | "input_audio" | "audio_url" | "video_url" | "document_url" | "image_file" as kind}:
            return [media(kind)]
        case {"function": {"name": str(name), "arguments": given}} | {"custom": {"name": str(name), "input": given}}:
            return [call(name, given, value.get("id"))]
        case {"type": "reference" | "tool_reference"}:  # Mistral's citation marks.
            return []
    return None


def beside(message: Json) -> Iterator[Part]:
    yield thought(first(message, *THOUGHT_KEYS))
    for made in listed(message.get("executed_tools")):  # Groq's hosted tools.
        if isinstance(made, dict):
            yield from (
                call(str(made.get("type")), made.get("arguments")),
                result(made.get("output"), made.get("type")),
            )
    match message:
        case {"refusal": str(text)} | {"audio": {"transcript": str(text)}} if not message.get("content"):
            yield Text(text)
    if message.get("images"):
        yield media("image")
