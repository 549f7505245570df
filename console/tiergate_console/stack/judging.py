"""Giving the local stack a judge worker, and the models that a suite needs."""

import fcntl

from tiergate_config.settings import Settings
from tiergate_console.stack.attach import Stack
from tiergate_console.stack.programs import program
from tiergate_console.stack.pulling import PullError, installed, pull
from tiergate_console.terminal import say
from tiergate_models.model_names import canonical
from tiergate_models.suite import Suite


def start_judging(stack: Stack, settings: Settings) -> str:
    """Returns the address of the Ollama in use: the user's own if it answers, or else a private one."""
    own = None
    if stack.granted("judge") is None:
        if installed(settings.ollama_host) is None:
            program("ollama")
        else:
            own = settings.ollama_host
    return str(stack.need("judge", ollama_host=own)["ollama_host"])


def provide_models(stack: Stack, settings: Settings, suite: Suite) -> None:
    """Pull what is missing. It is an error only if a judge is left with neither its model nor its fallback."""
    judges = [judge for _, judge in suite.model_judges()]
    if not judges:
        return
    host = start_judging(stack, settings)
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
