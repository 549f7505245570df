"""Fits the probe that tells what a sentence does: claims something, claims nothing, reports a gap, or derives."""

import re
import zlib

import numpy as np
import yaml
from sklearn.linear_model import LogisticRegression

from benchmarks import labelled_items
from benchmarks.fitting.encoder_states import LAYERS, on_all_cores
from tiergate_inference.server import Pair
from tiergate_worker.judges.specialists.text.claims import Act, as_classified, with_their_verdicts
from tiergate_worker.judges.specialists.text.legibility import ENGLISH, language_of
from tiergate_worker.judges.specialists.text.sentences import sentences
from tiergate_worker.judges.specialists.text.words import share_in, terms

READ = [6, 8, 10]
FOLDS = 5
_OTHERS = 2500
_OF_SOURCES = re.compile("passage|information|summary|question|answer|article", re.I)


def fold_of(source):
    return zlib.crc32(source.encode()) % FOLDS


def source_of(item):
    return item.get("source") or str(item["context"])


def _plain_claims(items):
    """Some sentences of other people's replies, so that the probe meets more subjects and styles than ours.

    Nobody has labelled their acts. But a sentence of some length is a claim if people marked an error in it, or if
    the context has many of its words.
    """
    for item in items:
        known = terms(str(item["context"]))
        for each in sentences(item["output"]):
            marked = any(start < each.end and end > each.start for start, end in item.get("spans", ()))
            stating = each.text.endswith(".") and len(own := terms(each.text)) > 4 and not _OF_SOURCES.search(each.text)
            if stating and (marked or share_in(own, known) > 0.4):
                yield as_classified(each), ("claim", source_of(item))


def _examples(written, others):
    """Each sentence's act, and the source that it belongs to."""
    listed = yaml.safe_load((labelled_items.PROBES / "sentences.yaml").read_text())
    found = {text: (act, text) for act, texts in listed.items() for text in texts}
    for item in (item for items in written.values() for item in items):
        for each in with_their_verdicts(sentences(item["output"], language_of(item["output"]))):
            act = next(
                (act for act, start, end in item["kinds"] if start <= (each.start + each.end) / 2 < end), "claim"
            )
            found.setdefault(as_classified(each), (act, item["source"]))
    plain = dict(_plain_claims(others))
    return dict(sorted(plain.items(), key=lambda each: zlib.crc32(each[0].encode()))[:_OTHERS]) | found


def linear(states, labels, strength, shares=None):
    """A logistic regression on standardised states, as weights and a bias for the states as they are."""
    mean, spread = states.mean(0), states.std(0) + 1e-3
    fitted = LogisticRegression(C=strength, max_iter=200, tol=1e-3).fit((states - mean) / spread, labels, shares)
    weights = fitted.coef_ / spread
    return weights.astype(np.float32), (fitted.intercept_ - weights @ mean).astype(np.float32)


def as_probe(layers, weights, bias):
    rounded = [[float(f"{each:.4g}") for each in row] for row in weights]
    return {"layers": layers, "weights": rounded, "bias": [round(float(each), 4) for each in bias]}


class Acts:
    """One model's probe, fitted on everything and without each fold."""

    def __init__(self, store, model, written, others, *, english):
        self._store, self._model = store, model
        examples = {
            text: own for text, own in _examples(written, others).items() if not english or language_of(text) == ENGLISH
        }
        texts = sorted(examples, key=len)
        by_text = on_all_cores(self._states, [texts[at : at + 64] for at in range(0, len(texts), 64)])
        states, labels = np.concatenate(by_text), np.array([Act._fields.index(examples[text][0]) for text in texts])
        folds = np.array([fold_of(examples[text][1]) for text in texts])
        self._fitted = on_all_cores(lambda n: linear(states[folds != n], labels[folds != n], 0.01), range(FOLDS + 1))
        told = np.array(
            [(self._fitted[n][0] @ own + self._fitted[n][1]).argmax() for n, own in zip(folds, states, strict=True)]
        )
        self.recall = {act: round(float((told[labels == n] == n).mean()), 3) for n, act in enumerate(Act._fields)}
        self.probe = as_probe(READ, *self._fitted[FOLDS])

    def _states(self, texts):
        read = [LAYERS[self._model].index(layer) for layer in READ]
        found = self._store.states(self._model, [Pair(text, None) for text in texts])
        return np.array([windows[0].tokens[read].ravel() for windows in found])

    def logits(self, texts, fold):
        weights, bias = self._fitted[fold]
        return self._states(texts) @ weights.T + bias if texts else []
