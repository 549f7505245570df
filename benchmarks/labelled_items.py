"""Labelled items for the benchmarks of judges, and the figures that are worked out on them."""

import json
import zlib
from pathlib import Path

import numpy as np
import yaml
from sklearn.metrics import roc_auc_score

from tiergate_models.scoring.panel import REVIEW_BELOW

PROBES = Path(__file__).with_name("labelled")


def read(path):
    return [json.loads(line) for line in path.read_text().splitlines() if line.strip()]


def method_for(items):
    return "entailment" if "context" in items[0] else "equivalence"


def probes(method):
    """The project's own small, model-labelled set."""
    groups, items = yaml.safe_load((PROBES / f"{method}.yaml").read_text()), []
    for group, following in zip(groups, [*groups[1:], groups[0]], strict=True):
        bad = group["bad"] + (following["good"][:1] if method == "relevance" else [])
        shared = {name: value for name, value in group.items() if name not in ("good", "bad")}
        items += [shared | {"output": text, "label": int(text in group["good"])} for text in group["good"] + bad]
    return items


def groups_of(items):
    """A number for each item, which those of one document or question share."""
    return np.array([zlib.crc32(json.dumps(item.get("context") or item["input"]).encode()) for item in items])


def figures(labels, scores, passes):
    right = passes == labels
    return {
        "balanced_accuracy": (right[labels].mean() + right[~labels].mean()) / 2,
        "accuracy": right.mean(),
        "auc": roc_auc_score(labels, scores),
    }


def with_intervals(labels, scores, passes, groups):
    """Each figure, and its 95% interval from resampling whole groups."""
    rng, members = np.random.default_rng(0), [np.flatnonzero(groups == group) for group in np.unique(groups)]
    draws = (np.concatenate([members[n] for n in rng.integers(len(members), size=len(members))]) for _ in range(500))
    drawn = [figures(labels[at], scores[at], passes[at]) for at in draws if 0 < labels[at].sum() < len(at)]
    return {
        name: [round(float(each), 3) for each in (value, *np.percentile([one[name] for one in drawn], [2.5, 97.5]))]
        for name, value in figures(labels, scores, passes).items()
    }


def report(labels, scores):
    """For a suite that passes from 0.5."""
    passes, sure = scores >= 0.5, np.maximum(scores, 1 - scores) >= REVIEW_BELOW
    found = figures(labels, scores, passes) | {
        "good_passed": passes[labels].mean(),
        "bad_passed": passes[~labels].mean(),
    }
    found |= {"without_review": sure.mean(), "right_without_review": (passes == labels)[sure].mean()}
    return {name: round(float(value), 3) for name, value in found.items()}
