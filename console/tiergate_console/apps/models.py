"""A model with a prompt as the application. It is asked on the server that this machine's settings name."""

import threading
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from tiergate_config.servers import model_servers, ollama_at
from tiergate_config.settings import Settings
from tiergate_console.apps.app import App, AppError, Failed, Reply
from tiergate_console.apps.prompts import Prompt
from tiergate_console.runs.connection import Connection
from tiergate_console.stack.models import ollama_for, pull_missing
from tiergate_inference.llm.kinds import client_for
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
        self._turns, self._next_turn, servers = threading.Lock(), 0.0, model_servers(settings)
        # The one that lists the model, or else each that takes any.
        self._servers = [each for each in servers if each.lists(model)] or [
            each for each in servers if each.serves(model)
        ]
        self.concurrency = client_for(self._servers[0], settings).slots if self._servers else 1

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
        settings, servers, wanted = self._settings, self._servers, canonical(self._wanted)
        if connection.stack:
            if failures := pull_missing(connection.stack, settings, [self._wanted]):
                raise failures[self._wanted]
            if host := ollama_for(connection.stack, settings, self._wanted):
                servers = [each for each in servers if each.url == host] or [ollama_at(host)]
        problems = []
        for server in servers:
            self._server = client_for(server, settings)
            try:
                served = {canonical(model.name): model for model in self._server.models()}
            except Error as error:
                problems.append(f"{error}; check {server.where}")
                continue
            if wanted in served:
                self._model, self.version = served[wanted], served[wanted].digest
                return
            problems.append(f'{server.where} has no model "{self._wanted}"{suggest(self._wanted, served)}')
        raise AppError(f"--app model:{self._wanted}: {'; '.join(problems) or 'no server in TIERGATE_SERVERS lists it'}")

    def _await_turn(self) -> None:
        with self._turns:
            time.sleep(max(self._next_turn - time.monotonic(), 0))
            self._next_turn = time.monotonic() + (60 / self._server.rpm if self._server.rpm else 0)

    def call(self, item: dict[str, Any], wait: Wait) -> Reply:
        self._await_turn()
        prompt, started, wait = self._prompt, time.monotonic(), wait.renewed()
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
            raise Failed(str(reply.broken_off or "the model's reply holds no text"))
        # A reply cut by the prompt's own `max_tokens` is judged. One cut by our default is a failed call.
        if reply.cut and not (prompt.max_tokens and text):
            raise Failed(f"its reply was cut off at {request.max_tokens} tokens; raise `max_tokens` in a YAML prompt")
        return Reply(text, max(time.monotonic() - started - reply.load_seconds, 0))
