"""`tiergate keys`."""

import re
from enum import StrEnum
from typing import Annotated

import typer

app = typer.Typer(help="Manage API keys, straight in the database.", no_args_is_help=True)


class Role(StrEnum):
    submit = "submit"
    admin = "admin"


@app.command()
def create(
    name: Annotated[str, typer.Argument(help="Who it is for. Keys of one name see the same jobs.")],
    role: Role = Role.submit,
) -> None:
    """Print a new key. Only its hash is stored, so it cannot be shown again."""
    from tiergate_config.settings import read_settings
    from tiergate_console.connection import database
    from tiergate_models.store.keys import add_key, new_key

    if not re.fullmatch(r"[\w.@ -]{1,64}", name):
        raise typer.BadParameter("use up to 64 letters, digits, spaces and . @ _ -", param_hint="NAME")
    with database(read_settings()) as db:
        add_key(db, key := new_key(), name, role.value)
    print(key)
