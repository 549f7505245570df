"""A judge worker's server, and which of its models the worker takes work for at present."""

import time
from collections import Counter
from collections.abc import Collection

from tiergate_models.errors import Error
from tiergate_models.model_names import canonical
from tiergate_worker.judges.server import Model, ModelServer

FAULTS_BEFORE_RESTING = 3
REST = 30.0


class ModelHost:
    def __init__(self, server: ModelServer, only: Collection[str] = ()) -> None:
        self.server = server
        self.models: dict[str, Model] = {}
        self.served_elsewhere: set[str] = set()
        self._only = {canonical(name) for name in only}
        self._outage: str | None = None
        self._faults: Counter[str] = Counter()
        self._last_fault: dict[str, float] = {}

    def refresh(self) -> None:
        try:
            found = {canonical(model.name): model for model in self.server.models()}
        except Error as error:
            self.note_outage(error)
            return
        self.models = {name: model for name, model in found.items() if not self._only or name in self._only}
        self._outage = None

    def note_outage(self, error: Error) -> None:
        self.models, self._outage = {}, str(error)

    def note_call(self, model: Model, *, ok: bool) -> None:
        name = canonical(model.name)
        self._faults[name] = 0 if ok else self._faults[name] + 1
        if not ok:
            self._last_fault[name] = time.monotonic()

    def _resting(self, name: str) -> bool:
        """A host that fails quickly would take most of the work, so it stands aside if another can step in."""
        failing = (
            self._faults[name] >= FAULTS_BEFORE_RESTING and time.monotonic() - self._last_fault.get(name, 0) < REST
        )
        return failing and name in self.served_elsewhere

    def offered(self) -> dict[str, Model]:
        return {name: model for name, model in self.models.items() if not self._resting(name)}

    @property
    def problem(self) -> str | None:
        if self._outage:
            return self._outage
        if resting := sorted(self.models.keys() - self.offered().keys()):
            return f"calls to {', '.join(resting)} keep failing, so other workers have taken over"
        if lacking := sorted(self._only - self.models.keys()):
            return f"its server lacks {', '.join(lacking)}"
        return None
