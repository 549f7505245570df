"""The specialists' readers over stored states, with heads that are still being fitted."""

import unicodedata
from dataclasses import dataclass

import numpy as np
from scipy.special import logsumexp

from benchmarks.fitting.encoder_states import LAYERS
from tiergate_inference.encoders import catalog
from tiergate_inference.server import Pair
from tiergate_worker.judges.specialists.readers import Reader, Readers


@dataclass(frozen=True)
class _Reader(Reader):
    head: catalog.Head | None = None


def _probed(model, probe, states):
    layers = [LAYERS[model].index(layer) for layer in probe["layers"]]
    return states[:, layers].reshape(len(states), -1) @ np.float32(probe["weights"][0]) + probe["bias"][0]


class StoredReaders(Readers):
    """`acts` has each model's probe, of which `fold` is left out. `heads` has each model's other probes and weights."""

    def __init__(self, store, model, acts=None, fold=None, heads=None):
        self._store, self._acts, self._fold, self._heads = store, acts, fold, heads or {}
        self._english, self.languages = model, catalog.LANGUAGES

    def _row(self, model, states):
        if model not in self._heads:
            return states.logits
        probes = self._heads[model][0]
        each = _probed(model, probes["tokens"], states.tokens)
        return [*states.logits, *_probed(model, probes["first"], states.first[None]), logsumexp(each), each.mean()]

    def _classify(self, model, pairs):
        if model.name in catalog.EMBEDDERS:
            return [windows.astype(float) for windows in self._store.states(model.name, pairs)]
        if pairs and pairs[0].second is None:
            return [[row] for row in self._acts[model.name].logits([pair.first for pair in pairs], self._fold)]
        return [[self._row(model.name, each) for each in windows] for windows in self._store.states(model.name, pairs)]

    def _reader(self, name):
        model = self._store.model(name)
        return _Reader(model, self._classify, head=catalog.Head(name, model.files, *self._heads.get(name, ({}, {}))))

    def main(self, english):
        return self._reader(self._english if english else catalog.MULTILINGUAL.get(self._english, self._english))

    of_acts = main

    def states(self, model, pair):
        """Of the window that `Reader.odds` goes by."""
        windows = self._store.states(model, [Pair(*(unicodedata.normalize("NFC", text) for text in pair[:2]))])[0]
        return max(windows, key=lambda each: self._reader(model).labels.odds(each.logits))
