"""Arguments and options that several commands share."""

import re
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class Format(StrEnum):
    table = "table"
    jsonl = "jsonl"
    csv = "csv"
    junit = "junit"
    markdown = "markdown"


def _mapping(pairs: list[str] | None) -> list[str]:
    flat = [pair for value in pairs or () for pair in re.split(r",(?=[^,=]+=)", value)]
    if bad := [pair for pair in flat if not re.fullmatch(r"[^=]+=.+", pair)]:
        raise typer.BadParameter(f'"{bad[0]}" should be FIELD=COLUMN, such as output=Reply')
    return flat


def split(values: list[str] | None) -> list[str]:
    """The names in an option that may be repeated, or hold several with commas."""
    return [name.strip() for value in values or () for name in value.split(",") if name.strip()]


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
    typer.Option("--map", metavar="FIELD=COLUMN", callback=_mapping, help="Fill a field from this column."),
]
Split = Annotated[
    list[str] | None,
    typer.Option("--split", metavar="FIELD=TEXT", callback=_separators, help="Cut a field into a list at this text."),
]
Encoding = Annotated[
    str | None, typer.Option(callback=_encoding, help="The file's encoding, if it is not UTF-8, UTF-16 or cp1252.")
]
Model = Annotated[str | None, typer.Option(help="Use this model in place of every model in the suite.")]
NoCache = Annotated[bool, typer.Option("--no-cache", help="Neither read nor fill the vote cache.")]
Form = Annotated[
    Format, typer.Option("--format", help="jsonl, csv and junit print every verdict. markdown is for a pull request.")
]
SummaryFile = Annotated[
    Path | None,
    typer.Option("--summary", dir_okay=False, callback=writable, help="Write the run's summary here, as JSON."),
]
MinPassRate = Annotated[
    float, typer.Option(min=0, max=1, help="Exit 1 only if a smaller share of the decided items passed.")
]
MaxInconclusive = Annotated[
    float, typer.Option(min=0, help="Exit 3 only if more are inconclusive: a count, or a share below 1.")
]
MaxReview = Annotated[int | None, typer.Option(min=0, help="Exit 3 if more items than this need review.")]
