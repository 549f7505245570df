"""The variants of OpenAI's request that models accept, and how a refusal shows which to try next."""

import re
from dataclasses import dataclass, replace
from typing import Any

from tiergate_inference.server import TOP_LOGPROBS, Request

FEW_TOP_LOGPROBS = 5
_UNSUPPORTED = re.compile(r"unsupported|not support|deprecated", re.IGNORECASE)


def _type_of(values: list[object]) -> str:
    kinds = set(map(type, values))
    return "string" if kinds == {str} else "integer" if kinds == {int} else "number"


@dataclass(frozen=True)
class Dialect:
    cap: str = "max_tokens"
    temperature: bool = True
    top_logprobs: int = TOP_LOGPROBS
    lengths: bool = True

    def _strict(self, schema: dict[str, Any]) -> dict[str, Any]:
        strict = {name: value for name, value in schema.items() if self.lengths or name != "maxLength"}
        if "enum" in schema:
            strict["type"] = _type_of(schema["enum"])
        if "properties" in schema:
            strict["properties"] = {name: self._strict(inner) for name, inner in schema["properties"].items()}
        return strict

    def body(self, model: str, request: Request) -> dict[str, Any]:
        body = {name: value for name, value in request.options.items() if self.temperature or name != "temperature"}
        body |= {"model": model, "messages": request.messages, self.cap: request.max_tokens, "stream": False}
        if request.schema:
            schema = {"name": "vote", "strict": True, "schema": self._strict(request.schema)}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        if request.probabilities and self.top_logprobs:
            body |= {"logprobs": True, "top_logprobs": self.top_logprobs}
        return body

    def after(self, refusal: str, request: Request) -> "Dialect | None":
        """The dialect to try next, or None if the refusal names nothing that can be asked in another way."""
        if "max_completion_tokens" in refusal and _UNSUPPORTED.search(refusal) and self.cap == "max_tokens":
            return replace(self, cap="max_completion_tokens")
        if "temperature" in refusal and _UNSUPPORTED.search(refusal) and self.temperature:
            return replace(self, temperature=False)
        if "logprobs" in refusal and request.probabilities and self.top_logprobs:
            return replace(self, top_logprobs=FEW_TOP_LOGPROBS if self.top_logprobs > FEW_TOP_LOGPROBS else 0)
        if "maxLength" in refusal and request.schema and self.lengths:
            return replace(self, lengths=False)
        return None
