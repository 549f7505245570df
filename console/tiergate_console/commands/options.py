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


def writable(path: Path | None) -> Path | None:
    if path and not path.absolute().parent.is_dir():
        raise typer.BadParameter(f"the folder {path.parent} does not exist")
    return path


SuiteArgument = Annotated[str, typer.Argument(help="A suite's name, name@version, or its YAML file.")]
ItemsArgument = Annotated[
    Path,
    typer.Argument(
        help="A .jsonl, .json, .csv, .tsv or .xlsx file, a folder of JSON files, or a patch, with - for standard input."
    ),
]
RunArgument = Annotated[str, typer.Argument(help="A run's id, or its name for the latest of that name.")]
Sheet = Annotated[str | None, typer.Option(help="The sheet to read, in a workbook with several.")]
Map = Annotated[
    list[str] | None,
    typer.Option("--map", metavar="FIELD=COLUMN", callback=_mapping, help="Fill a field from this column."),
]
Model = Annotated[str | None, typer.Option(help="Use this model in place of every model in the suite.")]
NoCache = Annotated[bool, typer.Option("--no-cache", help="Neither read nor fill the vote cache.")]
Form = Annotated[Format, typer.Option("--format", help="All but table print every verdict, in the file's order.")]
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
