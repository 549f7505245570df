"""`tiergate train` and `tiergate models`."""

import re
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from tiergate_console.commands import options
from tiergate_console.commands.jobs import NeedsReview, WithOutcome, narrowed
from tiergate_models.errors import Error
from tiergate_models.model_names import TRAINED_NAME

app = typer.Typer(help="List, export, import and remove trained judges.", no_args_is_help=True)
_NAMES_A_FILE = re.compile(r"/|\.(?:jsonl?|[ct]sv|xlsx)$", re.IGNORECASE)


class Format(StrEnum):
    table = "table"
    json = "json"


def _name(name: str) -> str:
    if not re.fullmatch(TRAINED_NAME, name):
        raise typer.BadParameter("a name is up to 64 letters, digits, dots, dashes and underscores")
    return name


Name = Annotated[str, typer.Option(callback=_name, help="A name for the judge.")]
Team = Annotated[str | None, typer.Option(help="For an admin key: the team that owns it.")]
Reference = Annotated[str, typer.Argument(help="NAME@DIGEST, or NAME.")]
Form = Annotated[Format, typer.Option("--format")]


def _file_and_fields(arguments: list[str], reads: list[str] | None, *, stored: bool) -> tuple[Path | None, list[str]]:
    """In `--reads input output`, the second field arrives as an argument."""
    first = None if stored and reads else next(iter(arguments), None)
    file = next((each for each in arguments if Path(each).is_file() or _NAMES_A_FILE.search(each)), first)
    if (more := [each for each in arguments if each != file]) and not reads:
        raise typer.BadParameter(f'"{more[0]}" is a second file; put the items in one', param_hint="ITEMS")
    fields = dict.fromkeys(options.fields([*(reads or ["output"]), *more]))
    return Path(file) if file else None, [options.valid_path(each, "--reads") for each in fields]


def train(
    name: Name,
    arguments: Annotated[
        list[str] | None, typer.Argument(metavar="[ITEMS]", help="A file of items. Without one, stored jobs are used.")
    ] = None,
    reads: Annotated[
        list[str] | None,
        typer.Option(metavar="FIELD...", help="The fields that the judge reads. [default: output]"),
    ] = None,
    against: Annotated[
        str | None, typer.Option(metavar="SUITE", help="Learn this suite's verdicts, in place of labels.")
    ] = None,
    group_by: Annotated[
        str | None, typer.Option(help="Items that share this field are never split between learning and testing.")
    ] = None,
    fine_tune: Annotated[
        bool | None, typer.Option(help="Try fine-tuning the encoder too. [default: if there is a GPU]")
    ] = None,
    team: Team = None,
    form: Form = Format.table,
    suite: options.OfSuite = None,
    outcome: WithOutcome = None,
    needs_review: NeedsReview = False,
    tag: options.Tagged = None,
    since: options.Since = None,
    until: options.Until = None,
    run: options.OfRun = None,
    source: options.OfSource = None,
    limit: Annotated[int | None, typer.Option(min=1, help="At most this many stored jobs, the latest first.")] = None,
    model: options.Model = None,
    max_cost: options.MaxCost = None,
    sheet: options.Sheet = None,
    mapping: options.Map = None,
    split: options.Split = None,
    encoding: options.Encoding = None,
) -> None:
    """Train a small judge on labels, or on another suite's verdicts, and store it in the service.

    Exits 3, and stores nothing, if the judge is no better than always giving the commoner label.
    """
    options.need_the_calibrate_extra("training")
    from tiergate_console.items.files import ItemOptions
    from tiergate_console.training.command import Goal, train_judge
    from tiergate_console.training.sources import Source, Teacher

    narrowing = {"suite": suite, "outcome": outcome, "needs_review": needs_review, "tag": tag, "since": since}
    given = {**narrowing, "until": until, "run": run, "source": source, "limit": limit}
    filters = {key: value for key, value in given.items() if value}
    items, fields = _file_and_fields(arguments or [], reads, stored=bool(filters))
    if items and filters:
        option = f"--{next(iter(filters)).replace('_', '-')}"
        raise typer.BadParameter("it picks stored jobs, so it does not go with a file", param_hint=option)
    if not (items or filters):
        raise Error("give a file of items, or pick stored jobs, as with --suite NAME or --since 30d")
    if not against and (model or max_cost is not None):
        raise typer.BadParameter("it is for the suite of --against", param_hint="--model" if model else "--max-cost")
    goal = Goal(name, team, fields, group_by and options.valid_path(group_by, "--group-by"), fine_tune, form == "json")
    shape = sheet, options.as_mapping(mapping), encoding, options.as_mapping(split)
    teacher = Teacher(against, model, max_cost) if against else None
    raise typer.Exit(train_judge(Source(ItemOptions(items, *shape) if items else None, filters, teacher), goal))


@app.command("list")
def list_models(form: Form = Format.table) -> None:
    """List the trained judges, newest first."""
    import json

    from tiergate_console.terminal import out, table, write
    from tiergate_models.api.trained import TrainedModel
    from tiergate_models.text.printing import plain

    with narrowed(None) as (connection, _):
        page = connection.call("GET", "models")
    if form == Format.json:
        write([json.dumps(page), "\n"])
        return
    rows = table("model", "team", "trained", "reads", "items", "balanced accuracy", "labels")
    rows.columns[0].no_wrap = True
    for each in map(TrainedModel.model_validate, page["items"]):
        when, accuracy = f"{each.created_at.astimezone():%Y-%m-%d %H:%M}", each.figures.balanced_accuracy.value
        cells = (each.team, when, ", ".join(each.reads), str(each.items), f"{accuracy:.1%}", each.labels)
        rows.add_row(each.model, *map(plain, cells))
    out.print(rows)


@app.command()
def export(
    model: Reference,
    file: Annotated[Path, typer.Argument(dir_okay=False, callback=options.writable, help="The file to write.")],
    team: Team = None,
) -> None:
    """Save a trained judge as one safetensors file. A bare NAME means its latest."""
    from tiergate_console.outputs import write_whole
    from tiergate_console.runs import trained
    from tiergate_console.terminal import say

    if file.is_file() and file.suffix != ".safetensors":
        raise Error(f"{file} exists already; name another file")
    with narrowed(None) as (connection, _):
        name, content = trained.fetch(connection, model, team)
    try:
        write_whole(file, content)
    except OSError as error:
        raise Error(f"{file}: {error.strerror}") from None
    say(f"Wrote {name} to {file}")


@app.command("import")
def import_model(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A file that `export` has written.")],
    name: Annotated[
        str | None, typer.Option(callback=lambda name: name and _name(name), help="[default: its earlier name]")
    ] = None,
    team: Team = None,
) -> None:
    """Store an exported judge, and print its name as a suite writes it."""
    from tiergate_console.runs import trained
    from tiergate_inference.trained.file import JudgeFile, NotAJudge
    from tiergate_models.api.limits import MAX_MODEL_BYTES

    try:
        with file.open("rb") as opened:
            judge = JudgeFile.read(content := opened.read(MAX_MODEL_BYTES + 1))
    except (NotAJudge, OSError) as error:
        raise Error(f"{file}: {error}") from None
    with narrowed(None) as (connection, _):
        print(trained.store(connection, name or judge.manifest.name, content, team).model)


@app.command()
def remove(
    model: Reference,
    team: Team = None,
    force: Annotated[bool, typer.Option("--force", help="Even if a named suite uses it.")] = False,
) -> None:
    """Remove a trained judge. Its votes are errors from then on."""
    with narrowed(None) as (connection, _):
        connection.call("DELETE", "models", model, params={"team": team, "force": force})
    print(f"Removed {model}.")
