"""`tiergate run`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class Format(StrEnum):
    table = "table"
    jsonl = "jsonl"


def run(
    suite: Annotated[str, typer.Argument(help="A suite's name, name@version, or its YAML file.")],
    items: Annotated[Path, typer.Argument(help="A JSON Lines file with one item a line.")],
    form: Annotated[
        Format, typer.Option("--format", help="jsonl prints one verdict a line, in the file's order.")
    ] = Format.table,
    model: Annotated[str | None, typer.Option(help="Use this model in place of every model in the suite.")] = None,
) -> None:
    """Evaluate a file of items.

    Exits 0 if all passed, 1 if any failed, 2 on bad input, 3 if any is inconclusive, 4 if the service is unreachable.
    """
    from tiergate_console.evaluating import evaluate_file

    raise typer.Exit(evaluate_file(suite, items, form, model))
