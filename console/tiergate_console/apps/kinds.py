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


def _named(argument: str, prompts: Sequence[Path], settings: Settings) -> Iterator[App]:
    if argument.lower().startswith(("http://", "https://")):
        yield UrlApp(argument)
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
    apps = [app for argument in arguments for app in _named(argument, prompts, settings)]
    seen: Counter[str] = Counter()
    for app in apps:
        name = app.name if len(app.name) <= LONGEST_NAME else f"…{app.name[-LONGEST_NAME:]}"
        seen[name] += 1
        app.title = name if seen[name] == 1 else f"{name} ({seen[name]})"
    return apps
