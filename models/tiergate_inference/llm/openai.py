"""A server that speaks OpenAI's chat protocol: vLLM, llama.cpp, or a hosted service."""

from collections.abc import Mapping
from typing import Any

import httpx

from tiergate_config.settings import Settings
from tiergate_inference.llm.dialects import Dialect
from tiergate_inference.llm.http import LISTING_TIMEOUT, TOO_LONG, Endpoint, model_call, refusal
from tiergate_inference.server import BROKEN_OFF, Ability, Model, ModelServer, Reply, Request, options_key, tokens_in
from tiergate_net.calls import CallFailed, Wait
from tiergate_net.http import BoundedTransport, retry_after

# OpenAI's answer where a model has spent all of its room on thinking.
_OUT_OF_ROOM = "model output limit was reached"


class OpenAIServer(ModelServer):
    setting = "TIERGATE_OPENAI_URL"
    # These servers batch requests, and the protocol has no way to ask how many.
    slots = 4
    hosted = True

    def __init__(self, settings: Settings) -> None:
        headers = {"Authorization": f"Bearer {settings.openai_api_key}"} if settings.openai_api_key else {}
        url = settings.required("openai_url")
        self._http = httpx.Client(base_url=url, headers=headers, transport=BoundedTransport(url))
        self._chat = Endpoint(self._http, "chat/completions")
        self._dialects: dict[tuple[str, str], Dialect] = {}

    @staticmethod
    def named_in(settings: Settings) -> bool:
        return settings.openai_url is not None

    def abilities(self, model: Model, options: Mapping[str, Any]) -> set[Ability]:
        known = self._dialects.get((model.name, options_key(options)), Dialect())
        return {Ability.CHAT, Ability.PROBABILITIES} if known.top_logprobs else {Ability.CHAT}

    def _json(self, response: httpx.Response) -> Any:
        if response.is_success:
            return response.json()
        # Some services quote the key back, and this text ends up in verdicts.
        text = "it refuses TIERGATE_OPENAI_API_KEY" if response.status_code in (401, 403) else response.text
        if response.status_code == 400 and TOO_LONG.search(text):
            raise CallFailed("the item is too long for the model's context; raise the limit on its server")
        raise refusal(response.status_code, text, retry_after(response))

    def models(self) -> list[Model]:
        with model_call(Wait(LISTING_TIMEOUT)):
            return [Model(str(entry["id"]), None) for entry in self._json(self._http.get("models"))["data"]]

    def _post(self, model: Model, request: Request) -> httpx.Response:
        known = dialect = self._dialects.get(setup := (model.name, options_key(request.options)), Dialect())
        response = self._chat.post(dialect.body(model.name, request))
        while response.status_code in (400, 403, 422) and (other := dialect.after(response.text, request)):
            response = self._chat.post((dialect := other).body(model.name, request))
        # Keep a new dialect only if it worked: the refusal may have matched on words quoted from the item.
        if dialect is not known and response.is_success:
            self._dialects[setup] = dialect
        return response

    def chat(self, model: Model, request: Request, wait: Wait) -> Reply:
        with model_call(wait):
            response = self._post(model, request)
            if response.status_code == 400 and _OUT_OF_ROOM in response.text:
                return Reply("", [], cut=True, tokens_used=0, thought=True)
            answer = self._json(response)
            choice, usage = answer["choices"][0], answer.get("usage") or {}
            # Hosted models keep their thoughts to themselves, and only count them.
            hidden = (usage.get("completion_tokens_details") or {}).get("reasoning_tokens")
            return Reply(
                text=choice["message"].get("content") or "",
                tokens=tokens_in((choice.get("logprobs") or {}).get("content")),
                cut=choice.get("finish_reason") == "length",
                broken_off=choice.get("finish_reason") in BROKEN_OFF,
                tokens_used=int(usage.get("total_tokens") or 0),
                thought=bool(
                    hidden or choice["message"].get("reasoning") or choice["message"].get("reasoning_content")
                ),
            )
