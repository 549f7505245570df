"""Giving the local stack the workers and the models that a suite needs."""

import fcntl
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial

from tiergate_config.settings import Settings
from tiergate_console.stack.attach import Stack, attach
from tiergate_console.stack.ollama_models import PullError, installed, pull
from tiergate_console.stack.programs import StackError, program
from tiergate_console.stack.specialists import fetch_companions, start_specialists
from tiergate_console.terminal import say
from tiergate_inference.llm.kinds import uses_ollama
from tiergate_models.errors import Error
from tiergate_models.model_names import canonical
from tiergate_models.suite import Judge, Suite


def start_judging(stack: Stack, settings: Settings) -> str | None:
    """Returns the address of the Ollama in use, which is the user's own if that answers; None with another server."""
    private = "judge" not in stack.grants() and uses_ollama(settings) and installed(settings.ollama_host) is None
    if private:
        program("ollama")
    own = settings.ollama_host if uses_ollama(settings) else None
    return stack.need("judge", private=private, ollama_host=own)["ollama_host"]  # type: ignore[no-any-return]


def pull_models(settings: Settings, models: list[str]) -> None:
    with ExitStack() as attached:
        host: str | None = settings.ollama_host
        if installed(settings.ollama_host) is None:
            if settings.remote or settings.database_url:
                raise StackError(f"no Ollama answers at {host}; set OLLAMA_HOST")
            host = start_judging(attached.enter_context(attach(settings.home)), settings)
        for model in models:
            pull(host or settings.ollama_host, model)


def pull_missing(stack: Stack, settings: Settings, models: Sequence[str]) -> dict[str, Error]:
    failures: dict[str, Error] = {}
    if (host := start_judging(stack, settings)) is None:
        return failures
    with (stack.home.path / "run/pull.lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        have = installed(host) or set()
        for model in models:
            try:
                if canonical(model) not in have:
                    pull(host, model)
            except PullError as error:
                failures[model] = error
    return failures


def _provide(judges: Sequence[Judge], get: Callable[[Sequence[str]], dict[str, Error]], advice: str = "") -> None:
    """It is an error only if a judge is left with neither its model nor its fallback."""
    models = list(dict.fromkeys(name for judge in judges for name in (judge.model, judge.fallback) if name))
    failures = get(models) if models else {}
    for judge in judges:
        if judge.model in failures and (judge.fallback is None or judge.fallback in failures):
            raise PullError(f"{failures[judge.model]}{advice}")
    for failure in failures.values():
        say(f"warning: {failure}", "yellow")


def provide_models(stack: Stack, settings: Settings, suite: Suite) -> None:
    """Fetch what is missing, and start its workers."""
    others = [judge for _, judge in suite.model_judges() if judge.by_rubric]
    advice = "\nTo use one model for every judge, pass --model NAME."
    _provide(others, partial(pull_missing, stack, settings), advice)
    specialists = [judge for _, judge in suite.specialists()]
    _provide(specialists, partial(start_specialists, stack, settings))
    fetch_companions(specialists)
