"""Which of the user's files a function is made of. This runs in the process that imports it."""

import hashlib
import os
import site
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

_NOT_THE_USERS = tuple(
    f"{folder}/"
    for folder in (
        *site.getsitepackages(),
        site.getusersitepackages(),
        Path(os.__file__).parent,
        "/proc",
        "/sys",
        "/etc",
    )
)


def files_read() -> set[str]:
    """A set that gains each of the user's files that is opened for reading from now on, such as a prompt."""
    found: set[str] = set()

    def note(event: str, arguments: tuple[Any, ...]) -> None:
        reads = event == "open" and isinstance(arguments[0], str) and not arguments[2] & os.O_ACCMODE
        if reads and not arguments[0].startswith(_NOT_THE_USERS):
            found.add(arguments[0])

    sys.addaudithook(note)
    return found


def own_files(function: object, read: set[str]) -> list[str]:
    """The user's modules and what they read. Modules beside those count too, since a call may import them."""
    # An entry may be any object, such as the None that blocks an import.
    namespaces = {name: getattr(module, "__dict__", {}) for name, module in sys.modules.copy().items()}
    modules = {name: str(path) for name, namespace in namespaces.items() if (path := namespace.get("__file__"))}
    own = {path for name, path in modules.items() if not name.startswith(("tiergate", "__main__", "__mp_main__"))}
    files = {
        Path(path).resolve() for path in own | read.copy() if not str(Path(path).resolve()).startswith(_NOT_THE_USERS)
    }
    files |= {Path(path).resolve() for path in [modules.get(getattr(function, "__module__", ""))] if path}
    for folder in {path.parent for path in files if path.suffix == ".py"}:
        files.update(folder.glob("*.py"), *(each.parent.rglob("*.py") for each in folder.glob("*/__init__.py")))
    return sorted(str(path) for path in files if path.is_file() and path.suffix != ".pyc")


def version_of(files: list[str]) -> str:
    """By their contents alone, so that a checkout may move."""
    digests = []
    for name in files:
        with suppress(OSError), Path(name).open("rb") as file:
            digests.append(hashlib.file_digest(file, "sha256").digest())
    return hashlib.sha256(b"".join(sorted(digests))).hexdigest()[:16]
