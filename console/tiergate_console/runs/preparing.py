"""From SUITE and ITEMS arguments to a suite and items that are fit to be submitted."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from tiergate_config.focusing import focused
from tiergate_config.settings import read_settings
from tiergate_config.suite_fields import checks_never_made, fields_nobody_has
from tiergate_config.suite_loading import with_model
from tiergate_config.yaml_file import FileError
from tiergate_console.items.files import ItemFile, ItemOptions
from tiergate_console.runs import suite_source
from tiergate_console.runs.connection import Connection, connect
from tiergate_console.runs.suite_source import SuiteFile
from tiergate_console.terminal import say
from tiergate_models.suite import Suite
from tiergate_worker.plugins.validation import how_fields_are_read


@dataclass(frozen=True)
class Work:
    connection: Connection
    suite: Suite
    file: SuiteFile | None
    items: ItemFile


def _read(options: ItemOptions, suite: Suite) -> ItemFile:
    reading = how_fields_are_read(suite)
    items = ItemFile(options, reading.kinds)
    for note in items.notes:
        say(f"{items.path}: {note}")
    if lacking := fields_nobody_has(suite, reading.checked, items):
        lines = [f"{items.path}: {message}" for message in lacking]
        raise FileError("\n".join([*lines, "To fill a field from another column, pass --map FIELD=COLUMN."]))
    for message in checks_never_made(reading.conditions, items):
        say(f"warning: {items.path}: {message}", "yellow")
    return items


@contextmanager
def prepared(
    suite_argument: str, options: ItemOptions, model: str | None, only: Sequence[str] = (), *, assertions: bool = True
) -> Iterator[Work]:
    """With a suite from a file, bad input is refused before any service is started."""
    settings = read_settings()
    with ExitStack() as opened:
        connection = file = None
        if suite_source.is_file(suite_argument):
            file = suite_source.load(Path(suite_argument), settings)
            suite = file.suite
        else:
            connection = opened.enter_context(connect(settings))
            suite = suite_source.fetch(connection, suite_argument)
        if model:
            suite = with_model(suite, model)
        if only or not assertions:
            suite = focused(suite, only, assertions=assertions)
        items = _read(options, suite)
        yield Work(connection or opened.enter_context(connect(settings)), suite, file, items)
