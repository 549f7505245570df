"""The encoders as a model server. It serves its operator's models, and loads their companions on demand."""

import logging
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from tiergate_config.settings import Settings
from tiergate_inference.encoders import catalog
from tiergate_inference.encoders.batching import Batcher
from tiergate_inference.encoders.files import NoModel, digest_of, model_folder
from tiergate_inference.encoders.process import Runtime
from tiergate_inference.server import Ability, Classified, Model, ModelServer, Pair, Scoring
from tiergate_models.errors import Error, describe
from tiergate_models.model_names import HUGGING_FACE, TRAINED, canonical
from tiergate_net.calls import Wait

if TYPE_CHECKING:
    from tiergate_inference.trained.judge import Judge

log = logging.getLogger(__name__)

# Jobs whose pairs may share a batch. With fewer, cores idle between batches; more keep an urgent job waiting.
SLOTS_PER_CORE = 8
MOST_SLOTS = 32
RETRY_AFTER = 60.0
LOADING = "it is loading"


class Encoders(ModelServer):
    def __init__(self, settings: Settings, names: Sequence[str] = ()) -> None:
        from tiergate_inference.trained.judge import LoadedJudges  # Other workers need no NumPy.

        self._runtime = Runtime(settings)
        log.info("specialists run on %s, in %s", self._runtime.device, self._runtime.precision)
        on_cpu = self._runtime.device == "cpu"
        self.slots = min(SLOTS_PER_CORE * self._runtime.threads, MOST_SLOTS) if on_cpu else MOST_SLOTS
        self._names = names = [name for name in dict.fromkeys(names) if name != TRAINED]
        self._trained = LoadedJudges(settings.trained_memory)
        self._any_trained = Model(TRAINED, catalog.digest("", None, self._runtime.precision))
        self._loaded: dict[str, tuple[Model, dict[str, Any]]] = {}
        self._wanted: dict[str, threading.Thread] = {}
        self._failures: dict[str, str] = {}
        self._batcher = Batcher(self._classify)
        threading.Thread(target=self._load_all, args=[names], name="loading", daemon=True).start()

    def _load(self, name: str) -> None:
        """A failure is kept, to be told to whoever needs the model."""
        try:
            files = digest_of(folder := model_folder(name))
            head = str(catalog.head_file(own.model)) if (own := catalog.heads().get(files)) else None
            how = {"folder": str(folder), "embeds": name in catalog.EMBEDDERS, "head": head}
            labels, scoring = self._runtime.call("labels", folder=str(folder))
            if name in self._names:  # A companion takes no time or memory until it is first asked something.
                self._runtime.call("load", **how)
        except (Error, OSError) as error:
            why = str(error) if isinstance(error, NoModel) else f"{name} cannot be loaded: {describe(error)}"
            self._failures[canonical(name)] = why
        else:
            revision = folder.name if name.startswith(HUGGING_FACE) else None
            digest = catalog.digest(files, revision, self._runtime.precision)
            self._loaded[name] = Model(name, digest, tuple(labels), files, Scoring(scoring)), how

    def _load_all(self, names: Sequence[str]) -> None:
        while waiting := [name for name in names if name not in self._loaded]:
            time.sleep(RETRY_AFTER if self._failures else 0)
            for name in waiting:
                self._load(name)

    def _load_companion(self, name: str) -> None:
        log.info("fetching %s", name)
        self._load(name)
        if name not in self._loaded:
            time.sleep(RETRY_AFTER)
            del self._failures[canonical(name)], self._wanted[name]

    def companion(self, name: str) -> Model | None:
        loading = threading.Thread(target=self._load_companion, args=[name], name="loading", daemon=True)
        if name in self._loaded:
            return self._loaded[name][0]
        if why := self._failures.get(canonical(name)):
            raise NoModel(why)
        if self._wanted.setdefault(name, loading) is loading:
            loading.start()
        return None

    def models(self) -> list[Model]:
        return [*(self._loaded[name][0] for name in self._names if name in self._loaded), self._any_trained]

    def trained(self, digest: str, fetch: Callable[[], bytes]) -> "Judge":
        return self._trained.get(digest, fetch)

    def why_lacking(self, names: Sequence[str]) -> str:
        failures = [self._failures[name] for name in names if name in self._failures]
        loading = [f"{LOADING} {name}" for name in names if name not in self._failures]
        return "; ".join([*failures, *loading])

    def abilities(self, model: Model, options: Mapping[str, Any]) -> set[Ability]:
        return {Ability.CLASSIFY}

    def _classify(self, model: Model, pairs: list[Pair]) -> list[Classified]:
        how = self._loaded[model.name][1] | {"states": model.states, "tuned": model.tuned}
        return [Classified(**each) for each in self._runtime.call("classify", pairs=pairs, **how)]

    def classify(self, model: Model, pairs: Sequence[Pair], wait: Wait) -> list[Classified]:
        return self._batcher.classify(model, pairs, wait)
