"""Which of the user's files a function is made of. This runs in the process that imports it."""

import hashlib
import os
import site
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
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


@contextmanager
def files_read() -> Iterator[set[str]]:
    """Those opened for reading within the block, such as a prompt that a module loads."""
    found: set[str] = set()
    listening = [True]  # An audit hook cannot be removed.

    def note(event: str, arguments: tuple[Any, ...]) -> None:
        if listening and event == "open" and isinstance(arguments[0], str) and not arguments[2] & os.O_ACCMODE:
            found.add(arguments[0])

    sys.addaudithook(note)
    try:
        yield found
    finally:
        listening.clear()


def own_files(function: object, read: set[str]) -> list[str]:
    """The user's modules and what they read. Modules beside those count too, since a call may import them."""
    modules = {name: str(path) for name, module in sys.modules.copy().items() if (path := vars(module).get("__file__"))}
    own = {path for name, path in modules.items() if not name.startswith(("tiergate", "__main__", "__mp_main__"))}
    files = {Path(path).resolve() for path in own | read if not str(Path(path).resolve()).startswith(_NOT_THE_USERS)}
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
