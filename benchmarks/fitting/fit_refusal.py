"""Fit the regression of `no_refusal`, and test it by cross-validation over prompts.

It learns from a folder's `refusals.jsonl`, from the model-written replies in `labelled/refusals`, and from the other
files' answers and those of `labelled/replies` as replies that help.
"""

import argparse
import json
import random
import zlib
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from benchmarks import written_replies
from benchmarks.fitting.ngram_fit import fitted, store
from benchmarks.workload import finish
from tiergate_evaluators.values.refusals import WEIGHTS, chance_by, opening
from tiergate_models.text.ngrams import Regression

WRITTEN = Path(__file__).parents[1] / "labelled" / "refusals"
FOLDS, STRENGTH, REFUSAL_WEIGHT, OTHER_ANSWERS = 5, 10, 8, 600


def replies_in(folder):
    """Each with its set, its words, whether it refuses, and what decides its fold."""
    read = {path.stem: list(map(json.loads, path.read_text().splitlines())) for path in sorted(folder.glob("*.jsonl"))}
    rows = [("people", item["output"], not item["label"], item["input"]) for item in read.pop("refusals")]
    for name in ("refusals", "helpful"):
        lines = (WRITTEN / f"{name}.txt").read_text().splitlines()
        rows += [("written", line.replace("\\n", "\n"), name == "refusals", line) for line in lines]
    support = [item for group in written_replies.read().values() for item in group if item["label"]]
    rows += [("support", item["output"], False, str(item["context"])) for item in support]
    # RAGTruth's answers include real refusals, which nobody has labelled as such.
    others = [
        item for name in sorted(read.keys() - {"rag-answers", "pairs"}) for item in read[name] if item.get("output")
    ]
    rows += [
        ("other", item["output"], False, item["output"]) for item in random.Random(0).sample(others, OTHER_ANSWERS)
    ]
    return [(name, opening(text), refuses, zlib.crc32(group.encode()) % FOLDS) for name, text, refuses, group in rows]


def fit(rows):
    _, words, refuses, _ = zip(*rows, strict=True)
    return fitted(words, refuses, STRENGTH, [REFUSAL_WEIGHT if each else 1 for each in refuses])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="Holds `refusals.jsonl`, and other JSON Lines with `output`")
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    rows, right = replies_in(options.folder), defaultdict(lambda: defaultdict(list))
    for fold in range(FOLDS):
        regression = Regression(**fit([row for row in rows if row[3] != fold]))
        for name, words, refuses, _ in (row for row in rows if row[3] == fold):
            right[name]["refusals_found" if refuses else "others_passed"].append(
                (chance_by(regression, words) >= 0.5) == refuses
            )
    if options.write:
        store(WEIGHTS, fit(rows))
    shares = {name: {kind: round(fmean(each), 3) for kind, each in own.items()} for name, own in right.items()}
    finish(shares | {"balanced_accuracy": round(fmean(shares["people"].values()), 3)})


if __name__ == "__main__":
    main()
