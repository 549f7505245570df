"""Fits the specialists' weights to labelled files, and measures them by cross-validation over whole documents.

Items with a `context` are for entailment, and the others for equivalence. Relevance is fitted on the project's own set.
"""

import argparse
import json
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks import labelled_items
from benchmarks.bare_runtime import BareSpecialist
from benchmarks.workload import finish, note
from tiergate_worker.judges.specialists import weights as shipped

FOLDS = 5


class Problem:
    """An item's score is that of its worst or its best part, so the regression is fitted through that choice."""

    def __init__(self, specialist, files):
        items = [item for each in files.values() for item in each]
        parts = specialist.parts(items)
        self.refused = np.array([not own for own in parts])
        signs = [[part.signs for part in own] or [shipped.UNTOLD] for own in parts]
        self._starts = np.cumsum([0, *map(len, signs[:-1])])
        signs = [each for own in signs for each in own]
        self.names = list(next(each.values for each in signs if each.values))
        self._values = np.array([[*(each.values.get(name, 0) for name in self.names), 1] for each in signs])
        self._bounds = np.array([(each.least, each.most) for each in signs]).T
        self._decide = np.minimum if specialist.voter.worst_decides else np.maximum
        self.labels = np.array([bool(item["label"]) for item in items])
        self.groups = labelled_items.groups_of(items)
        self.files = np.array([name for name, own in files.items() for _ in own])

    def scores(self, weights, bounds=None):
        chances = np.clip(expit(self._values @ weights), *(self._bounds if bounds is None else bounds))
        return self._decide.reduceat(chances, self._starts)

    def fit(self, rows):
        """Each file counts the same, and no sign may count against an item."""
        sizes = {name: (self.files[rows] == name).sum() for name in set(self.files[rows])}
        shares = np.array([rows.sum() / len(sizes) / sizes[name] for name in self.files[rows]])
        # Bounds are guards on top of the regression, which must not learn to lean on them.
        bounds = np.where(self._bounds[0] == self._bounds[1], self._bounds, [[0], [1]])

        def loss(weights):
            scores = np.clip(self.scores(weights, bounds)[rows], 1e-6, 1 - 1e-6)
            penalty = np.square(weights * self._values.std(axis=0)).sum() / 2
            return penalty - shares @ np.log(np.where(self.labels[rows], scores, 1 - scores))

        start = [*[0.1] * len(self.names), 0]
        return minimize(loss, start, method="L-BFGS-B", bounds=[*[(0, None)] * len(self.names), (None, None)]).x

    def held_out(self, folds):
        scores = np.zeros(len(folds))
        for fold in set(folds):
            scores[folds == fold] = self.scores(self.fit(folds != fold))[folds == fold]
        return scores

    def report(self, scores):
        by_file = {
            str(name): labelled_items.figures(self.labels[own], scores[own], scores[own] >= 0.5)
            for name in dict.fromkeys(self.files)
            for own in [self.files == name]
        }
        mean = {key: np.mean([each[key] for each in by_file.values()]) for key in next(iter(by_file.values()))}
        mean |= {"unsure": (np.abs(scores - 0.5) < 0.1).mean(), "refused": self.refused.mean()}
        return {
            name: {key: round(float(value), 3) for key, value in each.items()}
            for name, each in (by_file | {"mean": mean}).items()
        }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="*", help="JSON Lines with `label`")
    parser.add_argument("--write", action="store_true", help="put the weights into the source")
    options = parser.parse_args()
    by_method = {"relevance": {"probes": labelled_items.probes("relevance")}}
    for path in options.files:
        items = labelled_items.read(path)
        by_method.setdefault(labelled_items.method_for(items), {})[path.stem] = items

    result, weights = {}, dict(shipped.fitted())
    for method, files in by_method.items():
        problem = Problem(specialist := BareSpecialist(method), files)
        fitted = problem.fit(np.ones(len(problem.labels), dtype=bool))
        weights[method] = dict(zip([*problem.names, shipped.INTERCEPT], fitted.round(3).tolist(), strict=True))
        found = {"weights": weights[method], "by_document": problem.report(problem.held_out(problem.groups % FOLDS))}
        if len(files) > 1:
            found["by_file"] = problem.report(problem.held_out(problem.files))["mean"]
        if "probes" not in files:
            unseen = Problem(specialist, {"probes": labelled_items.probes(method)})
            found["probes"] = unseen.report(unseen.scores(fitted))["mean"]
        note(result.setdefault(method, found))
    if options.write:
        shipped.FILE.write_text(json.dumps(weights, indent=2, sort_keys=True) + "\n")
    finish(result)


if __name__ == "__main__":
    main()
