"""The specialists' encoders in this process, with their hidden states, which are kept on disk between runs."""

import hashlib
import pickle
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np
import torch
import transformers

from tiergate_config.settings import Settings
from tiergate_inference.encoders import catalog
from tiergate_inference.encoders.files import digest_of, model_folder
from tiergate_inference.encoders.runtime.encoder import Embedder, Encoder
from tiergate_inference.encoders.runtime.precision import hardware
from tiergate_inference.server import Model

transformers.logging.disable_progress_bar()
CORES = torch.get_num_threads()
INLINE = SimpleNamespace(map=map)
LAYERS = {
    catalog.ENTAILMENT: [6, 8, 10, 12],
    catalog.MULTILINGUAL_ENTAILMENT: [6, 8, 10, 12],
    catalog.LARGE_ENTAILMENT: [12, 16, 20, 24],
}


class States(NamedTuple):
    logits: list
    first: np.ndarray
    """The first token's state, in each of LAYERS."""
    tokens: np.ndarray
    """The states of the last text's tokens; or for a text alone, their mean."""
    places: list
    """Where each of those tokens stands in its text."""


class Watched(Encoder):
    layers = ()

    def read(self, inputs):
        output = self.model(**inputs, output_hidden_states=True)
        states = torch.stack([output.hidden_states[n] for n in self.layers or [0]], 2).half().cpu().numpy()
        judged = self.judged(inputs).cpu().numpy()
        return [
            States(logits, own[0].copy(), own[kept], [])
            for logits, own, kept in zip(output.logits.float().tolist(), states, judged, strict=True)
        ]

    def states(self, pairs):
        found = []
        for (_, second, _), answer in zip(pairs, self.classify(pairs, INLINE)(), strict=True):
            if second is None:
                found.append(
                    [each._replace(tokens=each.tokens.mean(0, dtype=np.float32)) for each in answer["windows"]]
                )
            else:
                places = self.tokenizer(second, add_special_tokens=False, return_offsets_mapping=True)["offset_mapping"]
                found.append([each._replace(places=places) for each in answer["windows"]])
        return found


class Store:
    def __init__(self):
        (folder := Settings().home / "benchmark").mkdir(parents=True, exist_ok=True)
        self._db = sqlite3.connect(folder / "states.sqlite", check_same_thread=False, isolation_level=None)
        self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;")
        self._db.execute("CREATE TABLE IF NOT EXISTS states (key PRIMARY KEY, value)")
        self._lock, self._own = threading.Lock(), {}
        self._hardware = hardware("")

    def _encoder(self, name):
        with self._lock:
            if name not in self._own:
                kind = Embedder if name in catalog.EMBEDDERS else Watched
                self._own[name] = kind(str(model_folder(name)), self._hardware, {})
                self._own[name].layers = LAYERS.get(name, ())
            return self._own[name]

    @cache  # noqa: B019
    def model(self, name):
        labels = transformers.AutoConfig.from_pretrained(folder := model_folder(name)).id2label
        return Model(name, None, tuple(labels[n] for n in range(len(labels))), digest_of(folder))

    def states(self, name, pairs):
        """For each pair, the States of each window; or for an embedder, the text's vector."""
        setup = catalog.REVISIONS[name], LAYERS.get(name), self._hardware.precision
        keys = [hashlib.sha256(repr((setup, *pair)).encode()).digest() for pair in pairs]
        with self._lock:
            rows = [self._db.execute("SELECT value FROM states WHERE key = ?", [key]).fetchone() for key in keys]
        found = {key: pickle.loads(row[0]) for key, row in zip(keys, rows, strict=True) if row}
        if missing := {key: pair for key, pair in zip(keys, pairs, strict=True) if key not in found}:
            encoder, wanted = self._encoder(name), list(missing.values())
            if isinstance(encoder, Watched):
                answers = encoder.states(wanted)
            else:
                answers = [np.float16(each["windows"]) for each in encoder.classify(wanted, INLINE)()]
            found.update(zip(missing, answers, strict=True))
            with self._lock:
                new = [(key, pickle.dumps(found[key])) for key in missing]
                self._db.executemany("INSERT OR IGNORE INTO states VALUES (?, ?)", new)
        return [found[key] for key in keys]


def on_all_cores(work, each):
    with ThreadPoolExecutor(CORES, initializer=torch.set_num_threads, initargs=(1,)) as threads:
        return list(threads.map(work, each))
