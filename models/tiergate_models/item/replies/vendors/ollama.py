"""Ollama's chat and generate. Cohere's response, and a lone choice of OpenAI's, hold their message the same way."""

from typing import Any

from tiergate_models.item.replies.messages import ASSISTANT, Json, first


def response(value: Json) -> list[Any] | None:
    ending = {"finish_reason": first(value, "done_reason", "finish_reason")}
    match value:
        case {"message": {"role": "assistant"} as message} if "output" not in value:
            return [{**message, **ending}]
        case {"response": str(text), "done": True, "model": str()}:
            return [{"role": ASSISTANT, "content": text, "thinking": value.get("thinking"), **ending}]
    return None
