"""Giving the local stack a judge worker, and the models that a suite needs."""

import fcntl
from contextlib import ExitStack

from tiergate_config.settings import Settings
from tiergate_console.stack.attach import Stack, attach
from tiergate_console.stack.programs import StackError, program
from tiergate_console.stack.pulling import PullError, installed, pull
from tiergate_console.terminal import say
from tiergate_models.model_names import canonical
from tiergate_models.suite import Suite
from tiergate_worker.inference.servers import uses_ollama


def start_judging(stack: Stack, settings: Settings) -> str | None:
    """Returns the address of the Ollama in use, which is the user's own if that answers; None with another server."""
    private = stack.granted("judge") is None and uses_ollama(settings) and installed(settings.ollama_host) is None
    if private:
        program("ollama")
    own = settings.ollama_host if uses_ollama(settings) else None
    return stack.need("judge", private=private, ollama_host=own)["ollama_host"]  # type: ignore[no-any-return]


def pull_models(settings: Settings, models: list[str]) -> None:
    with ExitStack() as attached:
        host: str | None = settings.ollama_host
        if installed(settings.ollama_host) is None:
            if settings.url or settings.database_url:
                raise StackError(f"no Ollama answers at {host}; set OLLAMA_HOST")
            host = start_judging(attached.enter_context(attach(settings.home)), settings)
        for model in models:
            pull(host or settings.ollama_host, model)


def provide_models(stack: Stack, settings: Settings, suite: Suite) -> None:
    """Pull what is missing. It is an error only if a judge is left with neither its model nor its fallback."""
    judges = [judge for _, judge in suite.model_judges()]
    if not judges or (host := start_judging(stack, settings)) is None:
        return
    with (stack.home.path / "run/pull.lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        have, failures = installed(host) or set(), {}
        for model in dict.fromkeys(name for judge in judges for name in (judge.model, judge.fallback) if name):
            try:
                if canonical(model) not in have:
                    pull(host, model)
            except PullError as error:
                failures[model] = error
    for judge in judges:
        if judge.model in failures and (judge.fallback is None or judge.fallback in failures):
            raise PullError(f"{failures[judge.model]}\nTo use one model for every judge, pass --model NAME.")
    for failure in failures.values():
        say(f"warning: {failure}", "yellow")
