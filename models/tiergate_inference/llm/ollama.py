"""Ollama as a model server."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import httpx
import ollama

from tiergate_config.settings import Settings
from tiergate_inference.llm.http import LISTING_TIMEOUT, TOO_LONG, Endpoint, model_call, refusal
from tiergate_inference.server import TOP_LOGPROBS, Ability, Model, ModelServer, Reply, Request, Thinking, tokens_in
from tiergate_models.errors import Error
from tiergate_net.calls import CallFailed, Wait
from tiergate_net.http import BoundedTransport

FIRST_WITH_PROBABILITIES = (0, 12, 11)


def _json(response: httpx.Response) -> Any:
    if response.is_success:
        return response.json()
    raise refusal(response.status_code, str(ollama.ResponseError(response.text).error))


class OllamaServer(ModelServer):
    setting = "OLLAMA_HOST"

    def __init__(self, settings: Settings) -> None:
        # Use Ollama's client only for its address and key, since its `chat` cannot stop a prompt from being cut.
        self._http = ollama.Client(settings.ollama_host, transport=BoundedTransport(settings.ollama_host))._client
        self._chat = Endpoint(self._http, "api/chat")
        self._context_size = settings.context_size_for
        self.slots = settings.ollama_num_parallel or 1

    @staticmethod
    def named_in(settings: Settings) -> bool:
        return True

    def abilities(self, model: Model, options: Mapping[str, Any]) -> set[Ability]:
        return {Ability.CHAT, Ability.PROBABILITIES}

    def models(self) -> list[Model]:
        with model_call(Wait(LISTING_TIMEOUT)):
            listed = _json(self._http.get("api/tags"))["models"]
            return [Model(entry["model"], entry.get("digest")) for entry in listed if entry.get("model")]

    def version(self) -> tuple[int, ...] | None:
        """The server's version, or None if it is unknown. A build from source reports 0.0.0."""
        with suppress(Error), model_call(Wait(LISTING_TIMEOUT)):
            numbers = tuple(map(int, re.findall(r"\d+", _json(self._http.get("api/version"))["version"])[:3]))
            return numbers if any(numbers) else None
        return None

    def flaw(self) -> str | None:
        if (version := self.version()) is None or version >= FIRST_WITH_PROBABILITIES:
            return None
        found, needed = (".".join(map(str, each)) for each in (version, FIRST_WITH_PROBABILITIES))
        return (
            f"Ollama {found} gives no token probabilities, so votes are self-reported; upgrade it to {needed} or later"
        )

    def chat(self, model: Model, request: Request, wait: Wait) -> Reply:
        size = self._context_size(model.name)
        body: dict[str, Any] = {"model": model.name, "messages": request.messages, "stream": False}
        # With `think` off, Ollama enforces the schema from the first token, which breaks a model that must think.
        if request.thinking is not Thinking.APART:
            body["think"] = False
        # Unless told not to, Ollama silently cuts an overlong prompt.
        body |= {"truncate": False, "shift": False}
        body["options"] = {**request.options, "num_predict": request.max_tokens, "num_ctx": size}
        if request.schema:
            body["format"] = request.schema
        if request.probabilities:
            body |= {"logprobs": True, "top_logprobs": TOP_LOGPROBS}
        with model_call(wait):
            response = self._chat.post(body)
            if not response.is_success and TOO_LONG.search(response.text):
                raise CallFailed(
                    f"the item is too long for the {size}-token context of {model.name};"
                    " raise TIERGATE_CONTEXT_SIZE on its workers, up to the model's own limit"
                )
            answer = _json(response)
            return Reply(
                text=answer["message"].get("content") or "",
                tokens=tokens_in(answer.get("logprobs")),
                cut=answer.get("done_reason") == "length",
                broken_off=answer.get("done") is False,
                tokens_used=int(answer.get("prompt_eval_count") or 0) + int(answer.get("eval_count") or 0),
                load_seconds=(answer.get("load_duration") or 0) / 1e9,
                thought=bool(answer["message"].get("thinking")),
            )
