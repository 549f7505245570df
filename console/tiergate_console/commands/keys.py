"""`tiergate keys`."""

import re
from typing import Annotated

import typer

from tiergate_console.commands.options import finite
from tiergate_models.errors import Error, suggest
from tiergate_store.auth.permissions import Caller, Permission, Role

app = typer.Typer(help="Manage API keys, straight in the database.", no_args_is_help=True)


@app.command()
def create(
    name: Annotated[str, typer.Argument(help="Who it is for. Keys of one name see the same jobs.")],
    role: Role = Role.submit,
    inherit: Annotated[bool, typer.Option("--inherit", help="Give it the jobs of this name's revoked keys.")] = False,
    budget: Annotated[
        float | None,
        typer.Option(min=0, max=1e9, callback=finite, help="What the keys of this name may spend in a day."),
    ] = None,
) -> None:
    """Print a new key. Only its hash is stored, so it cannot be shown again."""
    from tiergate_config.settings import read_settings
    from tiergate_console.runs.connection import database
    from tiergate_store.auth.keys import add_key, is_retired, new_key
    from tiergate_store.auth.teams import set_budget

    if not re.fullmatch(r"[\w.@ -]{1,64}", name):
        raise typer.BadParameter("use up to 64 letters, digits, spaces and . @ _ -", param_hint="NAME")
    with database(read_settings()) as db:
        if Caller(name, role).may(Permission.EVALUATE) and not inherit and is_retired(db, name):
            advice = "pass --inherit to give the new key their jobs, metrics and hooks, or choose another name"
            raise Error(f'the keys named "{name}" were revoked; {advice}')
        if budget is not None:
            set_budget(db, name, budget)
        add_key(db, key := new_key(), name, role)
    print(key)


@app.command("budget")
def change_budget(
    name: Annotated[str, typer.Argument(help="The name of one or more keys.")],
    amount: Annotated[
        float | None, typer.Argument(min=0, max=1e9, callback=finite, help="For each day, in UTC.")
    ] = None,
    remove: Annotated[bool, typer.Option("--remove", help="Let it spend without a limit.")] = False,
) -> None:
    """Set or remove the daily budget that the keys of one name share."""
    from tiergate_config.settings import read_settings
    from tiergate_console.runs.connection import database
    from tiergate_store.auth import keys, teams

    if remove == (amount is not None):
        raise typer.BadParameter("give either an amount or --remove", param_hint="AMOUNT")
    with database(read_settings()) as db:
        if name not in (names := {key.name for key in keys.list_keys(db)}):
            raise typer.BadParameter(f"no key has this name{suggest(name, names)}", param_hint="NAME")
        teams.set_budget(db, name, amount)
    print(f"{name} has no daily budget." if amount is None else f"{name} may spend {amount:g} a day.")


@app.command("list")
def list_keys() -> None:
    """List the keys by id, without their secrets."""
    from tiergate_config.settings import read_settings
    from tiergate_console.runs.connection import database
    from tiergate_console.terminal import out, table
    from tiergate_store.auth import keys, teams

    rows = table("id", "name", "role", "created", "revoked", "spent today")
    with database(read_settings()) as db:
        spent = {each.team: f"{each.spent_today:g} of {each.daily:g}" for each in teams.budgets(db, None)}
        for key in keys.list_keys(db):
            rows.add_row(
                key.id,
                key.name,
                key.role,
                *(f"{when:%Y-%m-%d}" if when else "" for when in (key.created_at, key.revoked_at)),
                spent.get(key.name, ""),
            )
    out.print(rows)


@app.command()
def revoke(which: Annotated[str, typer.Argument(metavar="NAME_OR_ID", help="A name revokes all of its keys.")]) -> None:
    """Revoke keys at once. Their jobs stay, and `keys create --inherit` gives them to a new key."""
    from tiergate_config.settings import read_settings
    from tiergate_console.runs.connection import database
    from tiergate_console.stack.attach import attach
    from tiergate_store.auth.keys import revoke_keys

    with database(settings := read_settings()) as db:
        if not (count := revoke_keys(db, which)):
            raise typer.BadParameter(
                "no key in use has this name or id; see `tiergate keys list`", param_hint="NAME_OR_ID"
            )
        print(f"Revoked {count} of the keys.")
        if not (settings.database_url or settings.remote):
            with attach(settings.home):  # Attaching replaces the stack's own key, if it was revoked.
                pass
