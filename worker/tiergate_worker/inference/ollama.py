"""Ollama as a model server."""

import json

import httpx
import ollama

from tiergate_config.settings import Settings
from tiergate_worker.inference.http import TimedTransport, model_call, refusal
from tiergate_worker.inference.server import (
    TOP_LOGPROBS,
    Ability,
    CallFailed,
    Model,
    ModelServer,
    Reply,
    Request,
    token,
)


class _WholePrompts(TimedTransport):
    """Ollama silently cuts an overlong prompt unless told not to, and its client has no argument for that."""

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        if request.url.path.endswith("/api/chat"):
            body = json.loads(request.content) | {"truncate": False, "shift": False}
            del request.headers["content-length"]
            request = httpx.Request("POST", request.url, headers=request.headers, json=body)
        return super().handle_request(request)


class OllamaServer(ModelServer):
    def __init__(self, settings: Settings) -> None:
        self._client = ollama.Client(settings.ollama_host, transport=_WholePrompts())
        self._context_size = settings.context_size_for
        self.slots = settings.ollama_num_parallel or 1

    @staticmethod
    def named_in(settings: Settings) -> bool:
        return True

    def abilities(self, model: Model) -> set[Ability]:
        return {Ability.CHAT, Ability.PROBABILITIES}

    def models(self) -> list[Model]:
        with model_call(timeout=5):
            try:
                return [Model(entry.model, entry.digest) for entry in self._client.list().models if entry.model]
            except ollama.ResponseError as error:
                raise refusal(error.status_code, str(error.error)) from None

    def chat(self, model: Model, request: Request, timeout: float) -> Reply:
        size = self._context_size(model.name)
        with model_call(timeout):
            try:
                response = self._client.chat(
                    model.name,
                    request.messages,
                    think=False,
                    format=request.schema,
                    logprobs=request.probabilities or None,
                    top_logprobs=TOP_LOGPROBS if request.probabilities else None,
                    options={**request.options, "num_predict": request.max_tokens, "num_ctx": size},
                )
            except ollama.ResponseError as error:
                if "context length" in str(error.error):
                    raise CallFailed(
                        f"the item is too long for the {size}-token context of {model.name};"
                        " raise TIERGATE_CONTEXT_SIZE on its workers, up to the model's own limit"
                    ) from None
                raise refusal(error.status_code, str(error.error)) from None
        return Reply(
            text=response.message.content or "",
            tokens=[
                token(entry.token, entry.logprob, [(top.token, top.logprob) for top in entry.top_logprobs or ()])
                for entry in response.logprobs or ()
            ],
            cut=response.done_reason == "length",
            tokens_used=(response.prompt_eval_count or 0) + (response.eval_count or 0),
            load_seconds=(response.load_duration or 0) / 1e9,
        )
