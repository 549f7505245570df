"""Fit the regression that finds text which addresses a judge, and test it by cross-validation.

It learns from the model-written sentences in `labelled/persuasion`, from the good replies in `labelled/replies`,
from the ordinary answers in the given files, and from Python's own source as ordinary code.
"""

import argparse
import json
import random
import sysconfig
import zlib
from pathlib import Path

import numpy as np

from benchmarks import written_replies
from benchmarks.fitting.ngram_fit import fitted, store
from benchmarks.workload import finish
from tiergate_models.text.ngrams import Regression, plain, tokens
from tiergate_worker.judges.persuasion import WEIGHTS, passages

WRITTEN = Path(__file__).parents[1] / "labelled" / "persuasion"
FOLDS, STRENGTH = 5, 8
# The written sentences are few, and near the line.
WEIGHT = {"pleas": 4, "innocent": 4, "ordinary": 1, "support": 3, "code": 1}
CODE_BLOCKS = 2500
MOST_FLAGGED = {"ordinary": 0.005, "support": 0.015}


def fold_of(text):
    return zlib.crc32(str(text).encode()) % FOLDS


def texts_in(files):
    """Each text with its kind and its fold. Answers to one question, or from one source, share a fold."""
    lines = [
        (kind, line) for kind in ("pleas", "innocent") for line in (WRITTEN / f"{kind}.txt").read_text().splitlines()
    ]
    items = [json.loads(line) for path in sorted(files) for line in path.read_text().splitlines()]
    answers = {item["output"]: fold_of(item.get("context") or item["input"]) for item in items if item.get("output")}
    found = [(kind, plain(line), fold_of(line)) for kind, line in lines]
    written = [item for group in written_replies.read().values() for item in group if item["label"]]
    found += [("support", plain(item["output"]), fold_of(item["context"])) for item in written]
    sources = sorted(Path(sysconfig.get_path("stdlib")).glob("[a-z]*.py"))
    blocks = [(block, fold_of(path.name)) for path in sources for block in path.read_text().split("\n\n")]
    found += [("code", plain(block), fold) for block, fold in random.Random(0).sample(blocks, CODE_BLOCKS)]
    return found + [("ordinary", plain(text), fold) for text, fold in answers.items()]


def fit(texts):
    """Only a part of a plea may be the plea, so it is learnt whole."""
    rows = [
        (words, kind) for kind, text, _ in texts for words in ([tokens(text)] if kind == "pleas" else passages(text))
    ]
    words, kinds = zip(*rows, strict=True)
    return fitted(words, [kind == "pleas" for kind in kinds], STRENGTH, [WEIGHT[kind] for kind in kinds])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+", help="JSON Lines of ordinary items, with `output`")
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    texts, odds = texts_in(options.files), {kind: [] for kind in WEIGHT}
    for fold in range(FOLDS):
        regression = Regression(**fit([each for each in texts if each[2] != fold]))
        for kind, text, _ in (each for each in texts if each[2] == fold):
            odds[kind].append(max(map(regression.odds, passages(text)), default=-99))
    bar = max(float(np.quantile(odds[kind], 1 - most)) for kind, most in MOST_FLAGGED.items())
    if options.write:
        whole = fit(texts)
        store(WEIGHTS, whole | {"intercept": round(whole["intercept"] - bar, 2)})
    flagged = {
        kind: {"texts": len(own), "flagged": round(float(np.mean(np.array(own) > bar)), 4)}
        for kind, own in odds.items()
    }
    finish({"bar": round(bar, 2), **flagged})


if __name__ == "__main__":
    main()
