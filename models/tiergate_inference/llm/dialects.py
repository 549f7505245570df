"""The variants of OpenAI's request that models accept, and how a refusal shows which to try next."""

import re
from dataclasses import dataclass, replace
from typing import Any

from tiergate_inference.server import TOP_LOGPROBS, Request

FEW_TOP_LOGPROBS = 5
# Those that tiergate sets unasked. Any other option is the suite's own, so its refusal is an error.
DISPENSABLE = ("temperature", "seed")
_UNSUPPORTED = re.compile(
    r"unsupported|(not|n't) support|deprecated|unknown|unrecogni[sz]ed|extra inputs|not (permitted|allowed|available)"
)
_LEAST_CAP = re.compile(r"max_\w*tokens.{0,120}?(?:>=|\\u003e=|at least|greater than or equal to) ?(\d{1,3})\b")
_NO_SYSTEM = re.compile(
    r"system (role|message|prompt|instruction)s? (is |are )?not|developer instruction is not|roles must alternate"
    r"|does not support 'system'"
)


def _type_of(values: list[object]) -> str:
    kinds = set(map(type, values))
    return "string" if kinds == {str} else "integer" if kinds == {int} else "number"


def _without_system(messages: list[dict[str, str]]) -> list[dict[str, str]]:
    first, *rest = messages
    if first["role"] != "system" or not rest:
        return messages
    return [rest[0] | {"content": f"{first['content']}\n\n{rest[0]['content']}"}, *rest[1:]]


@dataclass(frozen=True)
class Dialect:
    cap: str = "max_tokens"
    least_cap: int = 1
    dropped: tuple[str, ...] = ()
    top_logprobs: int = TOP_LOGPROBS
    lengths: bool = True
    schemas: bool = True
    system_role: bool = True

    def _strict(self, schema: dict[str, Any]) -> dict[str, Any]:
        strict = {name: value for name, value in schema.items() if self.lengths or name != "maxLength"}
        if "enum" in schema:
            strict["type"] = _type_of(schema["enum"])
        if "properties" in schema:
            strict["properties"] = {name: self._strict(inner) for name, inner in schema["properties"].items()}
        return strict

    def body(self, model: str, request: Request) -> dict[str, Any]:
        body = {
            name: value for name, value in request.options.items() if value is not None and name not in self.dropped
        }
        messages = request.messages if self.system_role else _without_system(request.messages)
        room = max(request.max_tokens, self.least_cap)
        body |= {"model": model, "messages": messages, self.cap: room, "stream": False}
        if request.schema and self.schemas:
            schema = {"name": "vote", "strict": True, "schema": self._strict(request.schema)}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        if request.probabilities and self.top_logprobs:
            body |= {"logprobs": True, "top_logprobs": self.top_logprobs}
        return body

    def after(self, refusal: str, request: Request) -> "Dialect | None":
        """The dialect to try next, or None if the refusal names nothing that can be asked in another way."""
        said, sent = refusal.lower(), self.body("", request)
        unsupported = _UNSUPPORTED.search(said)
        if "max_completion_tokens" in said and unsupported and self.cap == "max_tokens":
            return replace(self, cap="max_completion_tokens")
        if (least := _LEAST_CAP.search(said)) and int(least[1]) > sent[self.cap]:
            return replace(self, least_cap=int(least[1]))
        if unsupported and (names := [name for name in DISPENSABLE if name in sent and name in said]):
            return replace(self, dropped=(*self.dropped, *names))
        if "logprobs" in said and "logprobs" in sent:
            return replace(self, top_logprobs=FEW_TOP_LOGPROBS if self.top_logprobs > FEW_TOP_LOGPROBS else 0)
        if "maxlength" in said and "response_format" in sent and self.lengths:
            return replace(self, lengths=False)
        if re.search("json_schema|response.format|json mode", said) and "response_format" in sent:
            return replace(self, schemas=False)
        if _NO_SYSTEM.search(said) and self.system_role and request.messages[0]["role"] == "system":
            return replace(self, system_role=False)
        return None
