"""The commands that keep running, `up`, `serve`, `flower` and `worker`; and `env`, which says how to join `up`."""

import gc
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import Annotated

import typer

from tiergate_console.commands.options import split

DEFAULT_PORT = 8400

Host = Annotated[str, typer.Option(envvar="TIERGATE_HOST", help="The address to listen on.")]
Port = Annotated[int, typer.Option(envvar="TIERGATE_PORT", min=1, max=65535)]


class Role(StrEnum):
    control = "control"
    judge = "judge"
    commands = "commands"
    specialists = "specialists"


@contextmanager
def _importing() -> Iterator[None]:
    """Pause the garbage collector, so that a part that has died is back sooner. Imports leave it nothing to find."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def up(
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help=f"The API's port; {DEFAULT_PORT} if it is free.")
    ] = None,
) -> None:
    """Run the local stack in the foreground, with the dashboard and Flower, restarting any part that dies."""
    from tiergate_config.settings import read_settings
    from tiergate_console.stack.foreground import keep_up

    keep_up(read_settings(), port, DEFAULT_PORT)


def env() -> None:
    """Print the running local stack's settings as NAME=VALUE lines, so that another worker or program can join it."""
    from tiergate_config.settings import read_settings
    from tiergate_console.stack.foreground import settings_of_stack

    for name, value in settings_of_stack(read_settings()).items():
        print(f"{name}={shlex.quote(value)}")


def serve(host: Host = "127.0.0.1", port: Port = DEFAULT_PORT) -> None:
    """Run the API, the dashboard and the reconciler. Brings the database's schema up to date first."""
    with _importing():
        from tiergate_api import app
        from tiergate_config.logs import start_logging
        from tiergate_config.settings import read_settings
        from tiergate_dashboard.site import with_dashboard

    start_logging()
    app.serve(with_dashboard(app.create_app(read_settings())), host, port)


def flower(host: Host = "127.0.0.1", port: Port = 5555) -> None:
    """Run Flower. Its login is `tiergate` and TIERGATE_FLOWER_PASSWORD."""
    from tiergate_config.settings import read_settings
    from tiergate_worker.broker.flower import run_flower

    run_flower(read_settings(), host, port)


def worker(
    role: Annotated[
        Role | None, typer.Option(help="Without one, a control, a judge and a commands worker are run.")
    ] = None,
    concurrency: Annotated[
        int | None,
        typer.Option(min=1, max=512, help="Steps at a time. For a judge, match its server's parallel slots."),
    ] = None,
    models: Annotated[
        list[str] | None, typer.Option(help="For a judge or specialists: serve only these, separated by commas.")
    ] = None,
    server: Annotated[
        str | None, typer.Option(help="For a judge: serve only this server of TIERGATE_SERVERS, and not each of them.")
    ] = None,
) -> None:
    """Run a worker. SIGTERM lets it finish the steps that it has."""
    from tiergate_config.logs import start_logging
    from tiergate_config.servers import named_servers
    from tiergate_config.settings import read_settings

    settings = read_settings()
    names = split(models)
    if names and role not in (Role.judge, Role.specialists, None):
        raise typer.BadParameter("only judge and specialists workers serve models", param_hint="--models")
    known = named_servers(settings) if role in (Role.judge, None) else []
    if not (chosen := [each for each in known if server in (None, each.name)]) and server:
        choices = ", ".join(each.name for each in known) or "none, since it is no judge"
        raise typer.BadParameter(f"this worker's servers are: {choices}", param_hint="--server")
    if role is None or chosen[1:]:
        from tiergate_console.stack.foreground import keep_workers

        # Each server has slots of its own, so each gets a worker.
        parts = {f"judge-{each.name}": ["--role=judge", f"--server={each.name}"] for each in chosen}
        parts = {name: [*words, *(f"--models={model}" for model in names)] for name, words in parts.items()}
        parts |= {} if role else {each: [f"--role={each}"] for each in (Role.control, Role.commands)}
        keep_workers(settings, parts, [f"--concurrency={concurrency}"] if concurrency else [])
        return
    with _importing():
        from tiergate_worker.main import run_worker

    start_logging()
    raise typer.Exit(run_worker(settings, role.value, concurrency, names, next(iter(chosen), None)))
