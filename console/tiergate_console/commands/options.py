"""Arguments and options that several commands share."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from tiergate_models.errors import Error
from tiergate_models.text.times import age_in, moment_in


class Format(StrEnum):
    table = "table"
    jsonl = "jsonl"
    csv = "csv"
    junit = "junit"
    markdown = "markdown"


def _mapping(pairs: list[str] | None) -> list[str]:
    flat = [pair for value in pairs or () for pair in re.split(r",(?=[^,=?()\[\]{}'`]+=(?!=))", value)]
    if bad := [pair for pair in flat if not re.fullmatch(r"[^=]+=.+", pair)]:
        raise typer.BadParameter(f'"{bad[0]}" should be FIELD=COLUMN, such as output=Reply')
    return flat


def split(values: list[str] | None) -> list[str]:
    """The names in an option that may be repeated, or hold several with commas."""
    return [name.strip() for value in values or () for name in value.split(",") if name.strip()]


def as_age(text: str, option: str) -> timedelta:
    if (age := age_in(text)) is None:
        raise typer.BadParameter("write a number and one of s, m, h, d and w, such as 30d", param_hint=option)
    return age


def as_mapping(pairs: list[str] | None) -> dict[str, str]:
    return {field.strip(): column for field, _, column in (pair.partition("=") for pair in pairs or ())}


def _separators(pairs: list[str] | None) -> list[str] | None:
    if bad := [pair for pair in pairs or () if not re.fullmatch(r"[^=]+=.+", pair, re.S)]:
        raise typer.BadParameter(f'"{bad[0]}" should be FIELD=TEXT, such as "context=|"')
    return pairs


def _encoding(name: str | None) -> str | None:
    try:
        "a".encode(name or "utf-8")
    except LookupError:
        raise typer.BadParameter(f'no encoding is named "{name}"; try cp1252, cp1251 or shift_jis') from None
    return name


def finite(number: float | None) -> float | None:
    """NaN passes every check of a range."""
    if number is not None and math.isnan(number):
        raise typer.BadParameter("should be a number")
    return number


def writable(path: Path | None) -> Path | None:
    if path and not path.absolute().parent.is_dir():
        raise typer.BadParameter(f"the folder {path.parent} does not exist")
    return path


SuiteArgument = Annotated[str, typer.Argument(help="A suite's name, name@version, or its YAML file.")]
ITEMS = "A .jsonl, .json, .csv, .tsv or .xlsx file, a folder of JSON files, or a patch, with - for standard input."
ItemsArgument = Annotated[Path, typer.Argument(help=ITEMS)]
RunArgument = Annotated[str, typer.Argument(help="A run's id, or its name for the latest of that name.")]
Sheet = Annotated[str | None, typer.Option(help="The sheet to read, in a workbook with several.")]
Map = Annotated[
    list[str] | None,
    typer.Option(
        "--map", metavar="FIELD=COLUMN", callback=_mapping, help="Fill a field from this column, or JMESPath."
    ),
]
Split = Annotated[
    list[str] | None,
    typer.Option("--split", metavar="FIELD=TEXT", callback=_separators, help="Cut a field into a list at this text."),
]
Encoding = Annotated[
    str | None, typer.Option(callback=_encoding, help="The file's encoding, if the detected one is wrong.")
]
Model = Annotated[str | None, typer.Option(help="Use this model in place of each language model in the suite.")]
NoCache = Annotated[bool, typer.Option("--no-cache", help="Neither read nor fill the vote cache.")]
Form = Annotated[
    Format, typer.Option("--format", help="jsonl, csv and junit print every verdict. markdown is for a pull request.")
]
SummaryFile = Annotated[
    Path | None,
    typer.Option("--summary", dir_okay=False, callback=writable, help="Write the run's summary here, as JSON."),
]
MaxCost = Annotated[
    float | None,
    typer.Option(
        min=0, max=1e9, callback=finite, help="Stop spending on judging at this cost. The rest is inconclusive."
    ),
]
Comparisons = Annotated[
    int | None, typer.Option(min=1, help="Judge at most this many pairs. [default: about half of all]")
]
MinPassRate = Annotated[
    float, typer.Option(min=0, max=1, help="Exit 1 only if a smaller share of the decided items passed.")
]
MaxInconclusive = Annotated[
    float, typer.Option(min=0, help="Exit 3 only if more are inconclusive: a count, or a share below 1.")
]
MaxReview = Annotated[
    int | None,
    typer.Option(min=0, help="Exit 3 if more items than this need review. [default: if a pass is unconfirmed]"),
]


@contextmanager
def _as_bad_parameter() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


def valid_path(path: str, option: str) -> str:
    from tiergate_models.item import item

    try:
        return item.valid_path(path)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint=option) from None


def fields(values: list[str] | None) -> list[str]:
    """As `split`, but an expression keeps its own commas."""
    return [
        name for value in values or () for name in (split([value]) if re.fullmatch(r"[\w., ]*", value) else [value])
    ]


def need_the_calibrate_extra(work: str) -> None:
    if not find_spec("sklearn"):
        raise Error(f"{work} needs the `calibrate` extra: install tiergate[calibrate]")


def _tags(pairs: list[str] | None) -> list[str]:
    from tiergate_models.item.tags import name_and_value

    with _as_bad_parameter():
        return [":".join(name_and_value(pair)) for pair in pairs or ()]


def _tag_name(name: str | None) -> str | None:
    from tiergate_models.item.tags import valid_name

    with _as_bad_parameter():
        return None if name is None else valid_name(name)


def _moment(text: str | None) -> str | None:
    """Turn an age into a fixed time once, so that it does not drift from page to page."""
    with _as_bad_parameter():
        return None if text is None else moment_in(text).isoformat()


class Source(StrEnum):
    single = "single"
    run = "run"


NewTags = Annotated[
    list[str] | None, typer.Option("--tag", metavar="NAME:VALUE", callback=_tags, help="Give every job this tag.")
]
Tagged = Annotated[
    list[str] | None, typer.Option("--tag", metavar="NAME:VALUE", callback=_tags, help="Only those with this tag.")
]
Since = Annotated[
    str | None, typer.Option(callback=_moment, help="Only those submitted since an age, such as 7d, or an ISO time.")
]
Until = Annotated[str | None, typer.Option(callback=_moment, help="Only those submitted before this age or time.")]
By = Annotated[str | None, typer.Option(metavar="NAME", callback=_tag_name, help="Sum up by each value of this tag.")]
OfSuite = Annotated[str | None, typer.Option("--suite", help="Only those of the suite of this name.")]
OfRun = Annotated[str | None, typer.Option("--run", help="Only those of this run, by its id or name.")]
OfSource = Annotated[Source | None, typer.Option(help="Only jobs outside runs, or only those in runs.")]
