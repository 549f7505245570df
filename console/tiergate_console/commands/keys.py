"""`tiergate keys` and `tiergate audit`."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import TYPE_CHECKING, Annotated

import typer

from tiergate_console.commands.options import finite
from tiergate_store.auth.permissions import Role

if TYPE_CHECKING:
    from tiergate_console.runs.keys import Keys

app = typer.Typer(
    help="Manage API keys: in the database, or with only TIERGATE_URL and a key, through the API.", no_args_is_help=True
)


def _name(name: str | None) -> str | None:
    from tiergate_models.api.teams import KEY_NAME

    if name is not None and not (re.fullmatch(KEY_NAME, name) and name.isprintable()):
        raise typer.BadParameter("use up to 64 letters, digits, spaces and . @ _ -")
    return name


@contextmanager
def _keys() -> Iterator["Keys"]:
    from tiergate_config.settings import read_settings
    from tiergate_console.runs.connection import connect, database
    from tiergate_console.runs.keys import InTheDatabase, ThroughTheApi

    if not (settings := read_settings()).database_url and (settings.remote or (settings.url and settings.api_key)):
        with connect(settings) as connection:
            yield ThroughTheApi(connection)
    else:
        with database(settings) as db:
            yield InTheDatabase(db)


@app.command()
def create(
    name: Annotated[str, typer.Argument(callback=_name, help="The person or the service that it is for.")],
    role: Role = Role.submit,
    team: Annotated[
        str | None, typer.Option(callback=_name, help="The team that owns its work. [default: NAME, or a lead's own]")
    ] = None,
    inherit: Annotated[bool, typer.Option("--inherit", help="Give it the jobs of this team's revoked keys.")] = False,
    budget: Annotated[
        float | None, typer.Option(min=0, max=1e9, callback=finite, help="What its team may spend in a day.")
    ] = None,
) -> None:
    """Print a new key. Only its hash is stored, so it cannot be shown again."""
    with _keys() as keys:
        print(keys.create(name, role, team, inherit, budget))


@app.command("budget")
def change_budget(
    team: str,
    amount: Annotated[
        float | None, typer.Argument(min=0, max=1e9, callback=finite, help="For each day, in UTC.")
    ] = None,
    remove: Annotated[bool, typer.Option("--remove", help="Let it spend without a limit.")] = False,
) -> None:
    """Set or remove a team's daily budget."""
    from tiergate_models.errors import suggest

    if remove == (amount is not None):
        raise typer.BadParameter("give either an amount or --remove", param_hint="AMOUNT")
    with _keys() as keys:
        if team not in (teams := {key.team for key in keys.listed()}):
            raise typer.BadParameter(f"no team has this name{suggest(team, teams)}", param_hint="TEAM")
        keys.set_budget(team, amount)
    print(f"{team} has no daily budget." if amount is None else f"{team} may spend {amount:g} a day.")


@app.command("list")
def list_keys() -> None:
    """List the keys by id, without their secrets."""
    from tiergate_console.terminal import out, table

    rows = table("id", "name", "role", "team", "created", "revoked", "spent today")
    with _keys() as keys:
        spent = {each.team: f"{each.spent_today:g} of {each.daily:g}" for each in keys.budgets()}
        for key in keys.listed():
            days = (f"{when:%Y-%m-%d}" if when else "" for when in (key.created_at, key.revoked_at))
            rows.add_row(key.id, key.name, key.role, key.team, *days, spent.get(key.team, ""))
    out.print(rows)


@app.command()
def revoke(
    which: Annotated[str, typer.Argument(metavar="NAME_OR_ID", help="A name revokes all of its keys.")],
    team: Annotated[str | None, typer.Option(help="Where several teams have a key of that name.")] = None,
) -> None:
    """Revoke keys at once. Their team's jobs stay, and `keys create --inherit` gives them to a new key."""
    from tiergate_config.settings import read_settings
    from tiergate_console.stack.attach import attach
    from tiergate_store.auth.keys import keys_meant

    with _keys() as keys:
        if not (meant := keys_meant([key for key in keys.listed() if team in (None, key.team)], which)):
            raise typer.BadParameter(
                "no key in use has this name or id; see `tiergate keys list`", param_hint="NAME_OR_ID"
            )
        keys.revoke(meant)
        print(f"Revoked {len(meant)} of the keys.")
        if not ((settings := read_settings()).database_url or settings.remote):
            with attach(settings.home):  # Attaching replaces the stack's own key, if it was revoked.
                pass


def audit(
    team: Annotated[str | None, typer.Option(help="Only what concerned this team.")] = None,
    limit: Annotated[int, typer.Option(min=1)] = 50,
) -> None:
    """List who changed keys, suites, hooks and judges, and who erased what. It needs an admin key."""
    from tiergate_console.commands.jobs import narrowed
    from tiergate_console.terminal import out, table
    from tiergate_models.api.teams import AuditEntry
    from tiergate_models.text.printing import plain

    rows = table("when", "who", "team", "did", "")
    with narrowed(None) as (connection, _):
        for each in map(AuditEntry.model_validate, islice(connection.entries("audit", team=team), limit)):
            cells = (each.actor, each.team or "", each.action, each.subject)
            rows.add_row(f"{each.at.astimezone():%Y-%m-%d %H:%M:%S}", *map(plain, cells))
    out.print(rows)
