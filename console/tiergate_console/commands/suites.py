"""`tiergate init` and `tiergate suites`."""

import shutil
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(help="Name, validate and show suites.", no_args_is_help=True)

File = Annotated[Path, typer.Argument(help="The suite's YAML file.")]
STARTER = Path(__file__).parents[1] / "starter"


def init(folder: Annotated[Path, typer.Argument(file_okay=False)] = Path()) -> None:
    """Write a commented starter suite, and a few items for it."""
    suite, items = targets = [folder / "suite.yaml", folder / "items.jsonl"]
    if taken := [path for path in targets if path.exists()]:
        raise typer.BadParameter(f"{taken[0]} exists, and is left as it is; name another folder")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path in targets:
            shutil.copyfile(STARTER / path.name, path)
    except OSError as error:
        raise typer.BadParameter(f"{folder}: {error.strerror}") from None
    print(f"Wrote {suite} and {items}. Next: tiergate run {suite} {items}")


@app.command()
def add(
    file: File, team: Annotated[str | None, typer.Option(help="For an admin key: name it for this team alone.")] = None
) -> None:
    """Store a suite, and point its name at this version: for a lead's own team, or with an admin key, for all."""
    from tiergate_config.settings import read_settings
    from tiergate_console.runs import suite_source
    from tiergate_console.runs.connection import connect
    from tiergate_console.runs.submission import provide_for
    from tiergate_console.terminal import say
    from tiergate_models.errors import Error

    settings = read_settings()
    loaded = suite_source.load(file, settings)
    if not loaded.source.data.get("name"):
        raise Error(
            f'{file}: it has no `name`, so it would replace the built-in "{loaded.suite.name}" for every caller;'
            f" give it one of its own, or write `name: {loaded.suite.name}` if you mean that"
        )
    with connect(settings) as connection:
        print(suite_source.store(connection, loaded.suite, loaded, move_name=True, team=team))
        if connection.stack and connection.stack.lasting:  # Services may submit to it from now on.
            try:
                provide_for(connection, loaded.suite)
            except Error as error:
                say(f"warning: {str(error).splitlines()[0]}", "yellow")


@app.command()
def check(file: File) -> None:
    """Validate a suite's file, plug-ins included. Starts no service."""
    from tiergate_config.settings import read_settings
    from tiergate_console.runs import suite_source

    suite = suite_source.load(file, read_settings(), everything=True).suite
    print(f"{suite.name}@{suite.version} is valid: {', '.join(tier.name for tier in suite.tiers)}")


@app.command("list")
def list_suites() -> None:
    """List the named suites."""
    from tiergate_config.settings import read_settings
    from tiergate_console.runs.connection import connect
    from tiergate_console.terminal import out, table

    rows = table("name", "version", "team")
    with connect(read_settings()) as connection:
        for entry in connection.call("GET", "suites")["items"]:
            rows.add_row(entry["name"], entry["version"], "built in" if entry["built_in"] else entry.get("team", ""))
    out.print(rows)


@app.command()
def show(suite: Annotated[str, typer.Argument(help="A name, name@version, or a YAML file.")]) -> None:
    """Print a suite as resolved, with the rubrics that it uses."""
    import yaml

    from tiergate_config.settings import read_settings
    from tiergate_console.runs import suite_source
    from tiergate_console.runs.connection import connect

    settings = read_settings()
    if suite_source.is_file(suite):
        found = suite_source.load(Path(suite), settings).suite
    else:
        with connect(settings) as connection:
            found = suite_source.fetch(connection, suite)
    print(f"# {found.name}@{found.version}")
    print(yaml.safe_dump(found.content("python"), sort_keys=False, allow_unicode=True, width=120), end="")


@app.command()
def schema() -> None:
    """Print the JSON Schema of a suite's file, for editors."""
    import json

    from tiergate_config.suites.schema import suite_schema
    from tiergate_evaluators.plugins.isolation import isolated

    print(json.dumps(isolated([], suite_schema, timeout=30)(), indent=2))
