"""Fits the regressions of `equivalence` and `relevance`. For both, an item's best part gives its score."""

import random
from contextlib import suppress

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks import labelled_items
from benchmarks.fitting.encoder_states import on_all_cores
from benchmarks.fitting.fit_acts import FOLDS
from benchmarks.fitting.stored_readers import StoredReaders
from tiergate_config.suites.load import built_in_suites
from tiergate_models.errors import Error
from tiergate_models.item.item import Item
from tiergate_worker.judges.kinds import voter_for
from tiergate_worker.judges.specialists.features import INTERCEPT, UNTOLD

# Far more answers and retrievals are on their topic than off it.
_ON_TOPIC = 4


def parts_of(item, judge_name, readers):
    """As that judge of the `rag` suite finds them; none if it refuses the item."""
    tier, judge = next(each for each in built_in_suites()["rag"].specialists() if each[1].name == judge_name)
    with suppress(Error):
        given = {name: item[name] for name in ("input", "output", "context", "reference") if name in item}
        return voter_for(judge).parts(Item.model_validate(given), judge.options_for(tier.dimensions_of(judge)), readers)
    return []


class BestPart:
    def __init__(self, items, parts, names, good_share=1):
        signs = [[part.signs for part in own] or [UNTOLD] for own in parts]
        self._starts, self._names = np.cumsum([0, *map(len, signs[:-1])]), names
        signs = [each for own in signs for each in own]
        self._values = np.array([[*(each.values.get(name, 0) for name in names), 1] for each in signs])
        self._bounds = np.array([(each.least, each.most) for each in signs]).T
        self._labels, self._folds = (
            np.array([bool(item["label"]) for item in items]),
            labelled_items.groups_of(items) % FOLDS,
        )
        self._shares = np.where(self._labels, good_share, 1)

    def _scores(self, weights, bounds):
        return np.maximum.reduceat(np.clip(expit(self._values @ weights), *bounds), self._starts)

    def _fit(self, rows):
        """No sign may count against an item."""
        # Bounds are guards on top of the regression, which must not learn to lean on them.
        bounds = np.where(self._bounds[0] == self._bounds[1], self._bounds, [[0], [1]])

        def loss(weights):
            scores = np.clip(self._scores(weights, bounds), 1e-6, 1 - 1e-6)
            penalty = np.square(weights * self._values.std(axis=0)).sum() / 2
            return penalty - (self._shares * np.log(np.where(self._labels, scores, 1 - scores)))[rows].sum()

        count = len(self._names)
        return minimize(loss, [*[0.1] * count, 0], method="L-BFGS-B", bounds=[*[(0, None)] * count, (None, None)]).x

    def fitted(self):
        """The weights, and the figures by cross-validation."""
        scores = np.zeros(len(self._labels))
        for fold in range(FOLDS):
            scores[self._folds == fold] = self._scores(self._fit(self._folds != fold), self._bounds)[
                self._folds == fold
            ]
        weights = self._fit(self._folds >= 0).round(3).tolist()
        return dict(zip([*self._names, INTERCEPT], weights, strict=True)), labelled_items.report(self._labels, scores)


def equivalence(store, model, items):
    readers = StoredReaders(store, model)
    parts = on_all_cores(lambda item: parts_of(item, "agreement", readers), items)
    return BestPart(items, parts, ["entailed_both_ways", "not_contradicted", "words_found", "letters_found"]).fitted()


def relevance(store, model, written):
    """A question's own reply and context bear on it, and those of another source do not."""
    good, rng = [item for item in written if item["label"]], random.Random(0)
    asked = [("on_topic", item) for item in labelled_items.probes("relevance")]
    for judge, field in (("on_topic", "output"), ("retrieval", "context")):
        for item in rng.sample(good, min(len(good), 200)):
            other = rng.choice([each for each in good if each["source"] != item["source"]])
            asked += [(judge, item), (judge, item | {field: other[field], "label": 0})]
    readers = StoredReaders(store, model)
    parts = on_all_cores(lambda each: parts_of(each[1], each[0], readers), asked)
    return BestPart([item for _, item in asked], parts, ["relevant", "likeness", "words_found"], _ON_TOPIC).fitted()
