"""Giving the local stack the workers and the models that a suite needs."""

import fcntl
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from difflib import get_close_matches
from functools import partial
from pathlib import Path

from tiergate_config.servers import DEFAULT, Server, model_servers, ollama_at, version_of
from tiergate_config.settings import Settings
from tiergate_console.stack.attach import Stack, attach
from tiergate_console.stack.ollama_models import PullError, installed, is_usable, pull
from tiergate_console.stack.programs import StackError, program
from tiergate_console.stack.specialists import fetch_companions, start_specialists
from tiergate_console.terminal import say
from tiergate_models.errors import Error, suggest
from tiergate_models.model_names import canonical
from tiergate_models.suite import Judge, Suite
from tiergate_store.db.database import Database
from tiergate_store.queue.workers import workers


def start_listed(stack: Stack, settings: Settings) -> list[Server]:
    """Start a worker for each server of the stack's servers file, and return those servers without their keys."""
    if settings.servers and str(settings.servers.expanduser().resolve()) != stack.servers_file:
        raise StackError(
            "the local stack is running without this TIERGATE_SERVERS; stop it, and start it with that set"
        )
    if not (file := stack.servers_file):
        return []
    if (started := stack.need("servers"))["version"] != version_of(Path(file)):
        raise StackError(f"{file} has changed since the local stack started; stop `tiergate up`, and start it again")
    return [Server(**each) for each in started["servers"]]


def start_default(stack: Stack, settings: Settings) -> Server:
    """Start the worker for TIERGATE_OPENAI_URL; or else for the user's own Ollama if that answers, or a private one."""
    own = None if settings.openai_url and not stack.servers_file else settings.ollama_host
    if private := bool(own and "judge" not in stack.grants() and installed(own) is None):
        program("ollama")
    host = stack.need("judge", private=private, ollama_host=own)["ollama_host"]
    return ollama_at(host) if host else Server(name=DEFAULT, kind="openai", url=settings.openai_url or "")


def _server_for(servers: Sequence[Server], model: str) -> Server | None:
    """The server that lists the model, or else the first Ollama that takes any."""
    takes_any = (each for each in servers if each.kind == "ollama" and not each.models)
    return next((each for each in servers if each.lists(model)), None) or next(takes_any, None)


def _hosted(stack: Stack, listed: Sequence[Server]) -> set[str]:
    """The models that workers have on servers other than Ollama, which report no digest."""
    if not listed:
        return set()
    with closing(Database(stack.database_url)) as db:
        return {model for each in workers(db) if each.live for model, digest in each.models.items() if not digest}


def ollama_for(stack: Stack, settings: Settings, model: str) -> str | None:
    """Start the worker that serves the model. Returns the address of its Ollama, or None for another server."""
    listed = start_listed(stack, settings)
    if canonical(model) in (hosted := _hosted(stack, listed)):
        return None
    if (server := _server_for(listed, model)) is None and any(each.kind == "ollama" for each in listed):
        known = hosted.union(*(each.models or () for each in listed))
        raise PullError(f"no server in TIERGATE_SERVERS serves {model}{suggest(model, known)}")
    server = server or start_default(stack, settings)
    return server.url if server.kind == "ollama" else None


def pull_models(settings: Settings, models: list[str]) -> None:
    with ExitStack() as attached:
        for model in models:
            servers = [each for each in model_servers(settings) if each.kind == "ollama"]
            if (server := _server_for(servers, model)) is None and settings.servers:
                raise PullError(f"no Ollama in TIERGATE_SERVERS lists {model}")
            if not (server := server or ollama_at(settings.ollama_host)).listed and installed(server.url) is None:
                if settings.remote or settings.database_url or not servers:
                    raise StackError(f"no Ollama answers at {server.url}; set OLLAMA_HOST")
                server = start_default(attached.enter_context(attach(settings.home)), settings)
            pull(server.url, model)


def pull_missing(stack: Stack, settings: Settings, models: Sequence[str]) -> dict[str, Error]:
    failures: dict[str, Error] = {}
    with (stack.home.path / "run/pull.lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        for model in models:
            try:
                if (host := ollama_for(stack, settings, model)) and not is_usable(host, model):
                    pull(host, model)
            except PullError as error:
                near = get_close_matches(model, _hosted(stack, start_listed(stack, settings)), 1)
                failures[model] = (
                    PullError(f'{error}; did you mean "{near[0]}"?') if near and "?" not in str(error) else error
                )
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
