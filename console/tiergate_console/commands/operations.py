"""An operator's commands: `workers`, `doctor`, `pull`, `migrate` and `prune`."""

import socket
from typing import Annotated

import typer

from tiergate_console.commands.options import as_age

_STYLES = {"ok": "green", "note": "yellow", "problem": "red", "unreachable": "red"}


def workers(
    here: Annotated[bool, typer.Option("--here", help="Only this host's; exit 1 if none is live.")] = False,
) -> None:
    """List the workers, and what waits in each queue."""
    from tiergate_config.settings import read_settings
    from tiergate_console.runs.connection import read_fleet
    from tiergate_console.terminal import out, table
    from tiergate_models.text.printing import plain

    fleet = read_fleet(read_settings())
    listed = [worker for worker in fleet.workers if not here or worker.name.endswith(f"@{socket.gethostname()}")]
    rows = table("worker", "role", "slots", "state", "models")
    for worker in listed:
        models = "\n".join(f"{name} {(digest or '')[:12]}" for name, digest in worker.models.items())
        state = (worker.problem or "live") if worker.live else "silent"
        rows.add_row(worker.name, worker.role, str(worker.slots), plain(state), plain(models))
    queues = table("queue", "slots", "waiting", "oldest wait")
    for queue in fleet.queues:
        queues.add_row(plain(queue.name), str(queue.slots), str(queue.depth), f"{queue.oldest_wait:.1f} s")
    out.print(rows, "", queues)
    for reason in fleet.paused:
        out.print(plain(reason), style="red", soft_wrap=True)
    raise typer.Exit(int(here and not any(worker.live for worker in listed)))


def doctor() -> None:
    """Say what is missing or unreachable, and how to mend it.

    Exits 1 if there is a problem, and 4 if a service cannot be reached.
    """
    from tiergate_config.settings import read_settings
    from tiergate_console.reports.diagnosis import diagnose
    from tiergate_console.terminal import out
    from tiergate_models.text.printing import plain

    levels = set()
    for note in diagnose(read_settings()):
        out.print(f"{note.level:<12}", style=_STYLES[note.level], end="")
        out.print(plain(note.text), soft_wrap=True)
        levels.add(note.level)
    raise typer.Exit(4 if "unreachable" in levels else int("problem" in levels))


def pull(models: Annotated[list[str], typer.Argument(help="Ollama's names, or hf:OWNER/NAME.")]) -> None:
    """Fetch models into the Ollama at OLLAMA_HOST, or into the local stack's."""
    from tiergate_config.settings import read_settings
    from tiergate_console.stack.models import pull_models

    pull_models(read_settings(), models)


def migrate() -> None:
    """Bring the database's schema up to date."""
    from tiergate_config.settings import read_settings
    from tiergate_console.runs.connection import database

    with database(read_settings(), upgrade=True):
        print("The schema is up to date.")


def prune(
    older_than: Annotated[str, typer.Option(help="An age such as 30d, 12h or 8w.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only count them.")] = False,
    unfinished: Annotated[bool, typer.Option("--unfinished", help="Also runs that could be resumed.")] = False,
) -> None:
    """Delete finished runs and jobs whose last verdict is older than this."""
    from tiergate_config.settings import read_settings
    from tiergate_console.runs.connection import database
    from tiergate_store.auth import audit
    from tiergate_store.auth.permissions import OPERATOR
    from tiergate_store.jobs import pruning

    age = as_age(older_than, "--older-than")
    with database(read_settings()) as db:
        pruned = pruning.prune(db, age, dry_run=dry_run, unfinished=unfinished)
        if not dry_run:
            audit.record(db, OPERATOR, None, "pruned", f"{pruned.runs} runs and {pruned.single_jobs} single jobs")
    print(f"{'Would delete' if dry_run else 'Deleted'} {pruned.runs} runs and {pruned.single_jobs} single jobs.")
    if pruned.unfinished_runs:
        print(f"{pruned.unfinished_runs} unfinished runs of that age are kept; --unfinished deletes them too.")
