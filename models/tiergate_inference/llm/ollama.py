"""Ollama as a model server."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import httpx
import ollama

from tiergate_config.servers import Server
from tiergate_config.settings import Settings
from tiergate_inference.llm.http import LISTING_TIMEOUT, TOO_LONG, Endpoint, model_call, refusal
from tiergate_inference.server import TOP_LOGPROBS, Ability, Model, ModelServer, Reply, Request, Thinking, tokens_in
from tiergate_models.errors import Error
from tiergate_models.model_names import HUGGING_FACE, canonical
from tiergate_net.calls import CallFailed, ServerFault, Wait
from tiergate_net.http import BoundedTransport

FIRST_WITH_PROBABILITIES = (0, 12, 11)
NO_TEMPLATE = "{{ .Prompt }}"
# Ollama takes these beside `options`, and ignores them inside.
_TOP_LEVEL = ("think", "keep_alive")


def _json(response: httpx.Response) -> Any:
    if response.is_success:
        return response.json()
    raise refusal(response.status_code, str(ollama.ResponseError(response.text).error))


def _too_long(model: Model, size: int) -> CallFailed:
    return CallFailed(
        f"the item is too long for the {size}-token context of {model.name};"
        " raise TIERGATE_CONTEXT_SIZE on its workers, up to the model's own limit"
    )


class OllamaServer(ModelServer):
    def __init__(self, server: Server, settings: Settings) -> None:
        headers = {"Authorization": f"Bearer {key}"} if (key := server.api_key()) else {}
        # Use Ollama's client only for its address and key, since its `chat` cannot stop a prompt from being cut.
        self._http = ollama.Client(server.url, headers=headers, transport=BoundedTransport(server.url))._client
        self._chat = Endpoint(self._http, "api/chat")
        self._server, self._context_size = server, settings.context_size_for
        self._templated: set[Model] = set()
        self.slots = settings.ollama_num_parallel or 1

    def abilities(self, model: Model, options: Mapping[str, Any]) -> set[Ability]:
        return {Ability.CHAT, Ability.PROBABILITIES}

    def models(self) -> list[Model]:
        with model_call(Wait(LISTING_TIMEOUT)):
            listed = _json(self._http.get("api/tags"))["models"]
            digests, server = {each["model"]: each.get("digest") for each in listed if each.get("model")}, self._server
            served = (name for name in digests if server.serves(name))
            return [Model(name, digests[name], price=server.price_of(name)) for name in served]

    def lacks_template(self, model: Model) -> bool:
        """Whether it is an import that would be prompted as raw text. Ollama's own models may have a built-in one."""
        if canonical(model.name).startswith(HUGGING_FACE) and model not in self._templated:
            with suppress(Error), model_call(Wait(LISTING_TIMEOUT)):  # A proxy may pass on nothing but chats.
                shown = _json(self._http.post("api/show", json={"model": model.name}))
                if shown["template"].strip() == NO_TEMPLATE and "\nRENDERER " not in shown.get("modelfile", ""):
                    return True
                self._templated.add(model)
        return False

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
        if self.lacks_template(model):
            raise CallFailed(
                f"{canonical(model.name)} was imported without its chat template; `tiergate pull` it again"
            )
        size, options = self._context_size(model.name), {k: v for k, v in request.options.items() if v is not None}
        body: dict[str, Any] = {"model": model.name, "messages": request.messages, "stream": False}
        # With `think` off, Ollama enforces the schema from the first token, which breaks a model that must think.
        if request.thinking is not Thinking.APART:
            body["think"] = False
        body |= {name: options.pop(name) for name in _TOP_LEVEL if name in options}
        # Unless told not to, Ollama silently cuts an overlong prompt. `shift` is left alone, as it reloads the model.
        body["truncate"] = False
        body["options"] = {**options, "num_predict": request.max_tokens, "num_ctx": size}
        if request.schema:
            body["format"] = request.schema
        if request.probabilities:
            body |= {"logprobs": True, "top_logprobs": TOP_LOGPROBS}
        with model_call(wait):
            response = self._chat.post(body)
            if not response.is_success and TOO_LONG.search(response.text):
                raise _too_long(model, size)
            answer = _json(response)
            read, written = (int(answer.get(name) or 0) for name in ("prompt_eval_count", "eval_count"))
            broken = ServerFault("the model server broke off the reply") if answer.get("done") is False else None
            return Reply(
                text=answer["message"].get("content") or "",
                tokens=tokens_in(answer.get("logprobs")),
                cut=answer.get("done_reason") == "length",
                # To write past its context, Ollama drops a part of the prompt.
                broken_off=_too_long(model, size) if written > 1 and read < size < read + written else broken,
                tokens_used=read + written,
                tokens_written=written,
                load_seconds=(answer.get("load_duration") or 0) / 1e9,
                thought=bool(answer["message"].get("thinking")),
            )
