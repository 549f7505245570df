"""The `tiergate` command: its subcommands, and how errors become exit statuses."""

import atexit
import gc
import sys
from typing import Annotated

import typer

from tiergate_console.commands import (
    calibration,
    comparison,
    erasure,
    hooks,
    jobs,
    keys,
    labels,
    operations,
    run,
    runs,
    servers,
    suites,
    trained,
)
from tiergate_models.errors import Error, Unavailable

BAD_INPUT = 2
UNREACHABLE = 4
PIPE_CLOSED = 141  # What a shell reports for any other command that `head` cuts off.

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (
    suites.init,
    run.run,
    jobs.show,
    jobs.summary,
    calibration.calibrate,
    comparison.compare,
    comparison.rank,
    trained.train,
    servers.up,
    servers.env,
    servers.serve,
    servers.worker,
    servers.flower,
    operations.workers,
    operations.doctor,
    operations.pull,
    operations.migrate,
    operations.prune,
    erasure.erase,
    keys.audit,
):
    app.command()(command)
app.add_typer(runs.app, name="runs")
app.add_typer(jobs.app, name="jobs")
app.add_typer(labels.app, name="labels")
app.add_typer(trained.app, name="models")
app.add_typer(hooks.app, name="hooks")
app.add_typer(suites.app, name="suites")
app.add_typer(erasure.app, name="retention")
app.add_typer(keys.app, name="keys")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"tiergate {version('tiergate')}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Evaluate answers, plans, tool output and code changes: cheap gates first, then a panel of judges."""


def main() -> None:
    atexit.register(gc.freeze)  # Or Python spends half a second on freeing memory that it is about to give up.
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        app(prog_name="tiergate")
    except SystemExit as ending:
        if isinstance(ending.__context__, BrokenPipeError):  # Typer and Rich exit with 1, which means a failed item.
            sys.exit(PIPE_CLOSED)
        raise
    except Error as error:
        from tiergate_console.terminal import say
        from tiergate_privacy.masking import masked

        say(masked(str(error)), "red")
        sys.exit(UNREACHABLE if isinstance(error, Unavailable) else BAD_INPUT)
