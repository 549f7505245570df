"""A server that speaks OpenAI's chat protocol: vLLM, llama.cpp, or a hosted service."""

import json
from collections.abc import Mapping
from typing import Any

import httpx

from tiergate_config.servers import Server
from tiergate_config.settings import Settings, SettingsError
from tiergate_inference.llm.dialects import Dialect
from tiergate_inference.llm.http import LISTING_TIMEOUT, Endpoint, model_call
from tiergate_inference.llm.openai_errors import error_in, status_of, why_broken_off
from tiergate_inference.server import Ability, Model, ModelServer, Reply, Request, options_key, tokens_in
from tiergate_net.calls import Wait
from tiergate_net.http import BoundedTransport

# OpenAI's answer where a model has spent all of its room on thinking.
_OUT_OF_ROOM = "model output limit was reached"
# llama.cpp answers 500 when a chat template refuses the messages.
_REFUSALS = (400, 403, 422, 500)


def _endpoint(base: httpx.URL, path: str) -> httpx.URL:
    """The query stays, since Azure needs its `api-version`."""
    return base.copy_with(path=f"{base.path.rstrip('/').removesuffix('/chat/completions')}/{path}")


def _reply(answer: Any, server: Server) -> Reply:
    choice, usage = answer["choices"][0], answer.get("usage") or {}
    message = choice.get("message") or {}
    # Mistral's reasoning models give a list of parts.
    parts = content if isinstance(content := message.get("content"), list) else [{"type": "text", "text": content}]
    # Hosted models keep their thoughts to themselves, and only count them.
    hidden = (usage.get("completion_tokens_details") or {}).get("reasoning_tokens")
    apart = message.get("reasoning") or message.get("reasoning_content")
    read, written = (int(usage.get(name) or 0) for name in ("prompt_tokens", "completion_tokens"))
    used = max(int(usage.get("total_tokens") or 0), read + written)
    return Reply(
        text="".join(part["text"] or "" for part in parts if part["type"] == "text"),
        tokens=tokens_in((choice.get("logprobs") or {}).get("content")),
        cut=choice.get("finish_reason") == "length",
        broken_off=why_broken_off(choice, server),
        tokens_used=used,
        tokens_written=used - read if read else written,  # Gemini counts thoughts in the total alone.
        thought=bool(hidden or apart or any(part["type"] == "thinking" for part in parts) or 0 < read < used - written),
    )


class OpenAIServer(ModelServer):
    # These servers batch requests, and the protocol has no way to ask how many.
    slots = 4
    hosted = True

    def __init__(self, server: Server, settings: Settings) -> None:
        # Azure reads the key from a header of its own, which other services ignore.
        headers = {"Authorization": f"Bearer {key}", "api-key": key} if (key := server.api_key()) else {}
        try:
            self._url = httpx.URL(server.url)
        except httpx.InvalidURL as error:
            raise SettingsError(f"{server.where}: {error}") from None
        self._server, self._http = server, httpx.Client(headers=headers, transport=BoundedTransport(server.url))
        self._chat = Endpoint(self._http, _endpoint(self._url, "chat/completions"))
        self._dialects: dict[tuple[str, str], Dialect] = {}

    def abilities(self, model: Model, options: Mapping[str, Any]) -> set[Ability]:
        known = self._dialects.get((model.name, options_key(options)), Dialect())
        return {Ability.CHAT, Ability.PROBABILITIES} if known.top_logprobs else {Ability.CHAT}

    def _json(self, response: httpx.Response) -> Any:
        if error := error_in(response, self._server):
            raise error
        return response.json()

    def _model(self, entry: dict[str, Any]) -> Model:
        """vLLM's `root` and llama.cpp's `meta` change when other weights are served under the same name."""
        name, server = str(entry["id"]), self._server
        origin = json.dumps([server.url, name, entry.get("root"), entry.get("meta")], sort_keys=True)
        return Model(name, None, price=server.price_of(name), origin=origin, cache_days=server.cache_days)

    def models(self) -> list[Model]:
        """The operator's list goes over the server's, which may hold other names or need other rights."""
        if self._server.models:
            return [self._model({"id": name}) for name in self._server.models]
        with model_call(Wait(LISTING_TIMEOUT)):
            listed = map(self._model, self._json(self._http.get(_endpoint(self._url, "models")))["data"])
            return [model for model in listed if self._server.serves(model.name)]

    def _post(self, model: Model, request: Request) -> httpx.Response:
        known = dialect = self._dialects.get(setup := (model.name, options_key(request.options)), Dialect())
        response = self._chat.post(dialect.body(model.name, request))
        while (status := status_of(response)) in _REFUSALS and (other := dialect.after(response.text, request)):
            response = self._chat.post((dialect := other).body(model.name, request))
        # Keep a new dialect only if it worked: the refusal may have matched on words quoted from the item.
        if dialect is not known and status == 200:
            self._dialects[setup] = dialect
        return response

    def chat(self, model: Model, request: Request, wait: Wait) -> Reply:
        with model_call(wait):
            response = self._post(model, request)
            if response.status_code == 400 and _OUT_OF_ROOM in response.text:
                return Reply("", [], cut=True, tokens_used=0, thought=True)
            return _reply(self._json(response), self._server)
