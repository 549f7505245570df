"""Outputs that the service could not take. They wait on this machine until their run is resumed."""

import os
from collections.abc import Sequence
from pathlib import Path

from tiergate_config.home import Home, read_json, write_json
from tiergate_console.apps.calls import Entry


class Unsent:
    def __init__(self, home: Path, run_id: str) -> None:
        self._home, self._run_id = Home(home.expanduser()), run_id

    def keep(self, entries: Sequence[Entry]) -> Path:
        self._home.create()
        self._home.unsent.mkdir(mode=0o700, exist_ok=True)
        write_json(path := self._home.unsent / f"{self._run_id}-{os.urandom(4).hex()}.json", entries)
        return path

    def _files(self) -> list[Path]:
        return list(self._home.unsent.glob(f"{self._run_id}-*.json"))

    def entries(self) -> dict[int, Entry]:
        return {entry["position"]: entry for path in self._files() for entry in read_json(path)}

    def clear(self) -> None:
        for path in self._files():
            path.unlink()
