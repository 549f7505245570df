"""Which of its server's models a judge worker takes work for at present."""

import math
import threading
import time
from collections import Counter, deque
from collections.abc import Collection
from pathlib import Path

from tiergate_config.servers import version_of
from tiergate_inference.server import Model, ModelServer, Thinking
from tiergate_models.errors import Error
from tiergate_models.model_names import canonical
from tiergate_worker.inference.slots import Slots

FAULTS_BEFORE_RESTING = 3
REST = 30.0
CREDIT_RETRY = 30.0
HOSTED_LISTING_EVERY = 30.0
HOSTED_LISTING_RETRY = 5.0
# Ollama reports some load time for every call. Only a real load takes this long.
LOAD_SECONDS = 0.5
LOADS_BEFORE_WARNING = 3
LOADS_WITHIN = 600.0


class ServedModels:
    def __init__(self, server: ModelServer, slots: int, only: Collection[str] = (), file: Path | None = None) -> None:
        """`file` is the servers file that the worker was started with."""
        self.server = server
        self._file, self._version, self._outdated = file, file and version_of(file), False
        self._file_read = time.monotonic()
        self.trying = threading.Lock()
        """Held while a model is asked whether it thinks, so that it is asked once."""
        self.models: dict[str, Model] = {}
        self.served_elsewhere: set[str] = set()
        self.thinking: dict[tuple[Model, str], Thinking] = {}
        """What has been learnt of each model, under each set of options."""
        self.probabilities: dict[tuple[Model, str], bool] = {}
        self._no_credit: tuple[float, str] | None = None
        self._only = {canonical(name) for name in only}
        self.slots = Slots(slots)
        self._loads: deque[tuple[float, str]] = deque(maxlen=50)
        self._outage: str | None = None
        self._flaw: str | None = None
        self._listed = -math.inf
        self._faults: Counter[str] = Counter()
        self._last_fault: dict[str, float] = {}

    def refresh(self) -> None:
        self._listed = time.monotonic()
        try:
            found = {canonical(model.name): model for model in self.server.models()}
        except Error as error:
            self.models, self._outage = self.models if self.server.hosted else {}, str(error)
            return
        if self._flaw or not self.models:  # The server may have been upgraded or replaced meanwhile.
            self._flaw = self.server.flaw()
        self.models = {name: model for name, model in found.items() if not self._only or name in self._only}
        self._outage = None

    def refresh_if_due(self) -> None:
        if self._file and time.monotonic() - self._file_read >= HOSTED_LISTING_RETRY:
            self._outdated, self._file_read = version_of(self._file) != self._version, time.monotonic()
        pause = HOSTED_LISTING_RETRY if self._outage else HOSTED_LISTING_EVERY
        if not self.server.hosted or time.monotonic() - self._listed >= pause:
            self.refresh()

    def note_outage(self, error: Error) -> None:
        self.models, self._outage = {}, str(error)

    def note_no_credit(self, error: Error) -> None:
        self._no_credit = time.monotonic(), f"{error} (it is tried again every {CREDIT_RETRY:g} s)"

    @property
    def out_of_credit(self) -> str | None:
        """Why calls fail without being sent. Now and then one is sent, to learn whether the operator has paid."""
        since, why = self._no_credit or (-math.inf, None)
        return why if time.monotonic() - since < CREDIT_RETRY else None

    def note_call(self, model: Model, *, ok: bool) -> None:
        name, self._no_credit = canonical(model.name), None if ok else self._no_credit
        self._faults[name] = 0 if ok else self._faults[name] + 1
        if not ok:
            self._last_fault[name] = time.monotonic()
            if self._outage:  # Calls fail as well as the listing, so stop offering the models.
                self.models = {}

    def note_load(self, model: Model, seconds: float) -> None:
        if seconds >= LOAD_SECONDS:
            self._loads.append((time.monotonic(), canonical(model.name)))

    def _reloading(self) -> str | None:
        loads = Counter(name for when, name in list(self._loads) if time.monotonic() - when < LOADS_WITHIN)
        if len(loads) < 2 or max(loads.values()) < LOADS_BEFORE_WARNING:
            return None
        return (
            f"its server keeps reloading {' and '.join(sorted(loads))}, which do not fit together;"
            " give each a host of its own with `tiergate worker --models`"
        )

    def _resting(self, name: str) -> bool:
        """Whether to leave a failing model to other hosts. A host that fails fast would otherwise take most steps."""
        failing = (
            self._faults[name] >= FAULTS_BEFORE_RESTING and time.monotonic() - self._last_fault.get(name, 0) < REST
        )
        return failing and name in self.served_elsewhere

    def current(self) -> dict[str, Model]:
        return {name: model for name, model in self.models.items() if not self._resting(name)}

    @property
    def problem(self) -> str | None:
        if self._outage:
            return f"{self._outage}; start it, or check where the worker is pointed"
        if self._outdated:
            return "its servers file has changed since it started; restart it"
        if self._no_credit:
            return self._no_credit[1]
        if resting := sorted(self.models.keys() - self.current().keys()):
            return f"calls to {', '.join(resting)} keep failing, so other workers have taken over"
        if lacking := sorted(self._only - self.models.keys()):
            return self.server.why_lacking(lacking)
        return self._flaw or self._reloading()
