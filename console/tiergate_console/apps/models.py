"""A model with a prompt as the application. It is asked on the server that this machine's settings name."""

import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from tiergate_config.settings import Settings
from tiergate_console.apps.app import App, AppError, Failed, Reply
from tiergate_console.apps.prompts import Prompt
from tiergate_console.runs.connection import Connection
from tiergate_console.stack.models import pull_missing, start_judging
from tiergate_inference.llm.kinds import server_kind
from tiergate_inference.llm.thinking import final_answer
from tiergate_inference.server import Request
from tiergate_models.errors import Error, suggest
from tiergate_models.model_names import canonical
from tiergate_models.scoring.votes import UnusableVote
from tiergate_net.calls import CallFailed, CallTimedOut, ServerBusy, Wait

MAX_TOKENS = 2048


class ModelApp(App):
    def __init__(self, model: str, prompt: Path | None, settings: Settings) -> None:
        self.name = f"model:{model} {prompt or ''}".strip()
        self._wanted, self._path, self._prompt, self._settings = model, prompt, Prompt(prompt), settings
        self.files = [prompt] if prompt else []
        self.concurrency = server_kind(settings)(settings).slots

    @property
    def identity(self) -> str:
        return f"{canonical(self._wanted)} {self._prompt.identity}"

    def check(self, items: Iterable[dict[str, Any]]) -> None:
        first = None
        for item in items:
            if not self._prompt.fields and (
                name := next((n for n in item if f"{{{n}}}" in self._prompt.identity), None)
            ):
                raise AppError(f"{self._path}: {{{name}}} is not filled in; write {{{{ {name} }}}}")
            try:
                self._prompt.messages(item)
                return
            except Failed as failure:
                first = first or failure
        raise AppError(f"{self._path or self.name}: no item can be sent; for the first, {first}")

    def prepare(self, connection: Connection) -> None:
        settings = self._settings
        if connection.stack:
            if failures := pull_missing(connection.stack, settings, [self._wanted]):
                raise failures[self._wanted]
            if host := start_judging(connection.stack, settings):
                settings = settings.model_copy(update={"ollama_host": host})
        self._server = server_kind(settings)(settings)
        try:
            served = {canonical(model.name): model for model in self._server.models()}
        except Error as error:
            raise AppError(f"--app model:{self._wanted}: {error}; check {self._server.setting}") from None
        if canonical(self._wanted) not in served:
            hint = suggest(self._wanted, served)
            raise AppError(f'--app: the server at {self._server.setting} has no model "{self._wanted}"{hint}')
        self._model = served[canonical(self._wanted)]
        self.version = self._model.digest

    def call(self, item: dict[str, Any], wait: Wait) -> Reply:
        prompt, started = self._prompt, time.monotonic()
        request = Request(
            prompt.messages(item), prompt.max_tokens or MAX_TOKENS, probabilities=False, options=prompt.options
        )
        try:
            reply = self._server.chat(self._model, request, wait)
            text = final_answer(reply)
        except CallTimedOut:
            raise
        except (CallFailed, UnusableVote) as error:
            raise Failed(str(error).replace(" on its workers", "")) from None
        except Error as error:
            pause = error.retry_after if isinstance(error, ServerBusy) else None
            raise Failed(str(error), retryable=True, retry_after=pause) from None
        if reply.broken_off or not (text or reply.cut):
            raise Failed("its server broke off the reply" if reply.broken_off else "the model's reply holds no text")
        # A reply cut by the prompt's own `max_tokens` is judged. One cut by our default is a failed call.
        if reply.cut and not (prompt.max_tokens and text):
            raise Failed(f"its reply was cut off at {request.max_tokens} tokens; raise `max_tokens` in a YAML prompt")
        return Reply(text, max(time.monotonic() - started - reply.load_seconds, 0))
