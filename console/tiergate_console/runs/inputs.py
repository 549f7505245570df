"""From SUITE and ITEMS arguments to a suite and items that are fit to be submitted."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from tiergate_config.settings import read_settings
from tiergate_config.suites.fields import Reading, checks_never_made, fields_nobody_has
from tiergate_config.suites.focus import focused
from tiergate_config.suites.load import resolve_suite, with_model
from tiergate_config.yaml_file import FileError
from tiergate_console.items.files import ItemFile, ItemOptions
from tiergate_console.runs import suite_source
from tiergate_console.runs.connection import Connection, connect
from tiergate_console.runs.suite_source import SuiteFile
from tiergate_console.terminal import say
from tiergate_evaluators.plugins.validation import how_fields_are_read
from tiergate_models.errors import suggest
from tiergate_models.item.item import Item, fields_of
from tiergate_models.item.tags import tags_of
from tiergate_models.suite import Suite


@dataclass(frozen=True)
class Chosen:
    suite: Suite
    file: SuiteFile | None
    tags: dict[str, str]
    """The tags for each run that the command starts."""
    connect: Callable[[], Connection]
    """The service is reached only once it is needed, so that bad input is refused before a stack is started."""
    max_cost: float | None = field(default=None, kw_only=True)
    """Of each run."""

    @property
    def files(self) -> list[Path]:
        """Those that the command reads."""
        return [self.file.source.path] if self.file else []


@dataclass(frozen=True)
class Work(Chosen):
    items: ItemFile
    reading: Reading

    @property
    def files(self) -> list[Path]:
        return [*super().files, self.items.path]

    @property
    def connection(self) -> Connection:
        return self.connect()


@contextmanager
def chosen(argument: str, model: str | None, only: Sequence[str] = (), *, assertions: bool = True) -> Iterator[Chosen]:
    settings = read_settings()
    with ExitStack() as opened:
        connection = cache(lambda: opened.enter_context(connect(settings)))
        file = suite_source.load(Path(argument), settings) if suite_source.is_file(argument) else None
        suite = file.suite if file else suite_source.fetch(connection(), argument)
        if model:
            suite = with_model(suite, model)
        if only or not assertions:
            suite = focused(suite, only, assertions=assertions)
        yield Chosen(suite, file, {}, connection)


def sliced(choice: Chosen, by: str | None, tags: dict[str, str]) -> Chosen:
    """Add the tags, and make `by` a slice of the suite if need be. A new slice gives the suite a new version."""
    suite = choice.suite
    if by and by not in (*suite.slices, *tags):
        suite = resolve_suite(suite.content() | {"slices": [*suite.slices, by]})
    return replace(choice, suite=suite, tags=tags)


def with_items(choice: Chosen, options: ItemOptions, *, for_app: bool = False) -> Work:
    """Read the items, and check that they have the suite's fields. With an application, only `reference` is needed."""
    reading = how_fields_are_read(choice.suite)
    items = ItemFile(options, reading.kinds, for_app=for_app)
    for note in items.notes:
        say(f"{items.path}: {note}")
    if lacking := fields_nobody_has(choice.suite, reading.checked, items, only="reference" if for_app else None):
        lines = [f"{items.path}: {message}" for message in lacking]
        raise FileError("\n".join([*lines, "To fill a field from another column, pass --map FIELD=COLUMN."]))
    for message in () if for_app else checks_never_made(reading.conditions, items):
        say(f"warning: {items.path}: {message}", "yellow")
    return Work(choice.suite, choice.file, choice.tags, choice.connect, items, reading, max_cost=choice.max_cost)


@contextmanager
def prepared(argument: str, options: ItemOptions, model: str | None) -> Iterator[Work]:
    with chosen(argument, model) as choice:
        yield with_items(choice, options)


def refuse_unknown_slice(work: Work, by: str) -> None:
    if not any(by in tags_of(item, [by], work.tags) for item in work.items):
        hint = suggest(by, fields_of(next(iter(work.items))))
        raise FileError(f"{work.items.path}: --by {by}: no item has that field{hint}")


def named(items: Iterable[Item]) -> Iterator[Item]:
    """An item without an id gets its number, by which its repeats, and its verdicts in two runs, are paired."""
    for number, item in enumerate(items, 1):
        yield item if item.id else Item.model_validate(fields_of(item) | {"id": f"#{number}"})
