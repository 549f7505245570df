"""A server that speaks OpenAI's chat protocol: vLLM, llama.cpp, or a hosted service."""

import re
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any

import httpx

from tiergate_config.settings import Settings
from tiergate_worker.inference.http import LISTING_TIMEOUT, Endpoint, model_call, refusal
from tiergate_worker.inference.server import (
    TOP_LOGPROBS,
    Ability,
    CallFailed,
    Model,
    ModelServer,
    Reply,
    Request,
    Wait,
    tokens_in,
)
from tiergate_worker.inference.transport import BoundedTransport

_TOO_LONG = re.compile(r"context[ _](length|size|window)|maximum model length", re.IGNORECASE)


def _retry_after(response: httpx.Response) -> float | None:
    """The header holds either seconds or a date."""
    value = response.headers.get("retry-after", "")
    if re.fullmatch(r"\d{1,9}(\.\d+)?", value):
        return float(value)
    with suppress(ValueError):
        return max(parsedate_to_datetime(value).timestamp() - time.time(), 0)
    return None


class OpenAIServer(ModelServer):
    setting = "TIERGATE_OPENAI_URL"
    # These servers batch requests, and the protocol has no way to ask how many.
    slots = 4

    def __init__(self, settings: Settings) -> None:
        headers = {"Authorization": f"Bearer {settings.openai_api_key}"} if settings.openai_api_key else {}
        url = settings.required("openai_url")
        self._http = httpx.Client(base_url=url, headers=headers, transport=BoundedTransport(url))
        self._chat = Endpoint(self._http, "chat/completions")
        self._without_logprobs: set[str] = set()

    @staticmethod
    def named_in(settings: Settings) -> bool:
        return settings.openai_url is not None

    def abilities(self, model: Model) -> set[Ability]:
        return {Ability.CHAT} if model.name in self._without_logprobs else {Ability.CHAT, Ability.PROBABILITIES}

    def _json(self, response: httpx.Response) -> Any:
        if response.is_success:
            return response.json()
        # Some services quote the key back, and this text ends up in verdicts.
        text = "it refuses TIERGATE_OPENAI_API_KEY" if response.status_code in (401, 403) else response.text
        if response.status_code == 400 and _TOO_LONG.search(text):
            raise CallFailed("the item is too long for the model's context; raise the limit on its server")
        raise refusal(response.status_code, text, _retry_after(response))

    def models(self) -> list[Model]:
        with model_call(Wait(LISTING_TIMEOUT)):
            return [Model(entry["id"], None) for entry in self._json(self._http.get("models"))["data"]]

    def _post(self, model: Model, request: Request) -> httpx.Response:
        body = {**request.options, "model": model.name, "messages": request.messages}
        body |= {"max_tokens": request.max_tokens, "stream": False}
        if request.schema:
            schema = {"name": "vote", "strict": True, "schema": request.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        if request.probabilities and model.name not in self._without_logprobs:
            response = self._chat.post(body | {"logprobs": True, "top_logprobs": TOP_LOGPROBS})
            if response.status_code not in (400, 403, 422) or "logprobs" not in response.text:
                return response
            self._without_logprobs.add(model.name)
        return self._chat.post(body)

    def chat(self, model: Model, request: Request, wait: Wait) -> Reply:
        with model_call(wait):
            answer = self._json(self._post(model, request))
            choice, usage = answer["choices"][0], answer.get("usage") or {}
            # Hosted models keep their thoughts to themselves, and only count them.
            hidden = (usage.get("completion_tokens_details") or {}).get("reasoning_tokens")
            return Reply(
                text=choice["message"].get("content") or "",
                tokens=tokens_in((choice.get("logprobs") or {}).get("content")),
                cut=choice.get("finish_reason") == "length",
                tokens_used=int(usage.get("total_tokens") or 0),
                thought=bool(
                    hidden or choice["message"].get("reasoning") or choice["message"].get("reasoning_content")
                ),
            )
