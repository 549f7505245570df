"""The files under TIERGATE_HOME through which commands, clients and the supervisor find each other.

Locks, not process ids, tell who is there: the kernel drops a lock when its holder dies, however it dies.
"""

import fcntl
import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

NEW_KEY = "key"
"""How a wish begins that asks the supervisor to replace its revoked key."""


def default_home() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "tiergate"


def try_lock(file: IO[Any], mode: int) -> bool:
    try:
        fcntl.flock(file, mode | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def held(lock: Path) -> bool:
    if not lock.exists():
        return False
    with lock.open("a") as file:
        return not try_lock(file, fcntl.LOCK_SH)


def read_json(path: Path) -> Any:
    try:
        return json.loads(path.read_text())
    except FileNotFoundError:
        return None


def write_json(path: Path, value: object) -> None:
    """Write the file atomically, readable only by its owner."""
    draft = path.with_name(f".{path.name}")
    draft.touch(mode=0o600)
    draft.write_text(json.dumps(value))
    draft.replace(path)


@dataclass(frozen=True)
class Home:
    path: Path

    def create(self) -> None:
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        for folder in (self.path / "logs", self.path / "run", self.wishes):
            folder.mkdir(mode=0o700, exist_ok=True)

    @property
    def running(self) -> bool:
        return held(self.supervisor_lock)

    @property
    def users_lock(self) -> Path:
        """Every attached command holds this lock shared. The supervisor stops once it can take it exclusively."""
        return self.path / "run/users.lock"

    @property
    def supervisor_lock(self) -> Path:
        return self.path / "run/supervisor.lock"

    @property
    def door_lock(self) -> Path:
        """Held while a command arrives or leaves, so that only one does so at a time."""
        return self.path / "run/door.lock"

    @property
    def up_lock(self) -> Path:
        """Held by `tiergate up`, whose stack will outlast the other commands."""
        return self.path / "run/up.lock"

    @property
    def state(self) -> Path:
        """Where the running parts listen, or why they did not start."""
        return self.path / "run/state.json"

    @property
    def wishes(self) -> Path:
        """A file for each optional part that a command has asked for."""
        return self.path / "run/wishes"

    @property
    def secrets(self) -> Path:
        return self.path / "secrets.json"

    @property
    def unsent(self) -> Path:
        """Outputs of an application that the service could not take when they arrived."""
        return self.path / "unsent"
