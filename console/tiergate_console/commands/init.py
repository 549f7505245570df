"""`tiergate init`."""

import shutil
from pathlib import Path
from typing import Annotated

import typer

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
