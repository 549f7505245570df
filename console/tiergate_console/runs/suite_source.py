"""A SUITE argument: a YAML file, or the name of a stored suite."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tiergate import Refused
from tiergate_config.settings import Settings
from tiergate_config.suites.load import beside, explained, resolve_suite
from tiergate_config.yaml_file import YamlFile, read_yaml
from tiergate_console.runs.connection import Connection
from tiergate_console.terminal import say
from tiergate_evaluators.plugins.validation import validate_plugins
from tiergate_models.problems import Invalid
from tiergate_models.suite import Suite


@dataclass(frozen=True)
class SuiteFile:
    source: YamlFile
    suite: Suite


def is_file(argument: str) -> bool:
    return argument.lower().endswith((".yaml", ".yml", ".json")) or "/" in argument or Path(argument).is_file()


def load(path: Path, settings: Settings, *, everything: bool = False) -> SuiteFile:
    """Plug-ins are left for a remote service to check, where they are installed, unless `everything` is asked for."""
    source, warnings = read_yaml(path), []
    try:
        suite = resolve_suite(source.data)
        if everything or not settings.remote:
            suite = beside(suite, path.parent)
        if everything or not (settings.remote and suite.plugins):
            warnings = validate_plugins(suite)
        else:
            with suppress(Invalid):  # If they are here as well, their warnings hold for the service too.
                warnings = validate_plugins(beside(suite, path.parent))
    except Invalid as error:
        raise explained(source, error.problems) from None
    for warning in warnings:
        say(f"warning: {explained(source, [warning])}", "yellow")
    return SuiteFile(source, suite)


def fetch(connection: Connection, reference: str) -> Suite:
    stored = connection.call("GET", "suites", reference)
    return Suite.model_validate(stored["content"]).with_version(stored["version"])


def store(
    connection: Connection, suite: Suite, file: SuiteFile | None, *, move_name: bool = False, team: str | None = None
) -> str:
    """Returns `name@version`."""
    route = ("PUT", "suites", suite.name) if move_name else ("POST", "suites")
    try:
        stored = connection.call(*route, body=suite.content(), params={"team": team})
    except Refused as error:
        if file and error._problems:
            raise explained(file.source, error._problems) from None
        raise
    return f"{stored['name']}@{stored['version']}"
