"""From `--app` and `--prompt` to the applications that each get a run."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from tiergate_config.settings import Settings
from tiergate_console.apps.app import App, AppError
from tiergate_console.apps.functions import FunctionApp
from tiergate_console.apps.urls import UrlApp

MODEL = "model:"
LONGEST_NAME = 200
_URL = re.compile(r"https?://(?:[^/?#]*@)?(?P<host>\[[^]]*\]|[^/?#:]*)", re.IGNORECASE)


def _named(argument: str, prompts: Sequence[Path], settings: Settings, hosts: set[str]) -> Iterator[App]:
    if _URL.match(argument):
        yield UrlApp(argument, hosts)
    elif argument.startswith(MODEL) and (model := argument.removeprefix(MODEL).strip()):
        from tiergate_console.apps.models import ModelApp  # Slow to import.

        yield from [ModelApp(model, prompt, settings) for prompt in prompts] or [ModelApp(model, None, settings)]
    elif re.fullmatch(r".+:[^\W\d][\w.]*", argument):
        yield FunctionApp(argument)
    else:
        raise AppError("--app should be module:function, file.py:function, model:NAME, or a URL that starts with http")


def applications(arguments: Sequence[str], prompts: Sequence[Path], settings: Settings) -> list[App]:
    """Each model is tried with each prompt."""
    if prompts and not any(argument.startswith(MODEL) for argument in arguments):
        raise AppError("--prompt needs a model to be sent to: add --app model:NAME")
    hosts = {found["host"].lower() for found in map(_URL.match, arguments) if found}
    apps = [app for argument in arguments for app in _named(argument, prompts, settings, hosts)]
    seen: Counter[str] = Counter()
    for app in apps:
        name = app.name if len(app.name) <= LONGEST_NAME else f"…{app.name[-LONGEST_NAME:]}"
        seen[name] += 1
        app.title = name if seen[name] == 1 else f"{name} ({seen[name]})"
    return apps
