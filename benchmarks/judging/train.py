"""A trained judge's balanced accuracy against its number of labels, beside TF-IDF and the built-in judge.

Each file is cut into eight parts by question or document. Each part is judged after training on a sample of the rest.
With `--cascade`, a file's labels stand in for a large judge's votes, and it goes through `train` and `calibrate`.
"""

import argparse
import json
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold
from sklearn.pipeline import make_pipeline

from benchmarks import labelled_items
from benchmarks.judging.trust import judged
from benchmarks.workload import finish, note
from tests.support.commands import cli
from tests.support.fleet import Fleet
from tests.support.specialists import runtime_environment, runtime_settings, start_specialists
from tests.support.suites import panel
from tiergate_console.training.command import Goal, judge_from
from tiergate_console.training.examples import examples_from
from tiergate_console.training.figures import beats_the_baseline
from tiergate_inference.encoders.files import model_folder
from tiergate_inference.encoders.process import Runtime
from tiergate_inference.trained.file import JudgeFile, encoders_for
from tiergate_inference.trained.judge import Judge
from tiergate_inference.trained.texts import texts_of
from tiergate_models.errors import Error
from tiergate_models.item.item import Item

PARTS = 8
NO_REFUSAL = {"name": "refusal", "tiers": [{"name": "gate", "kind": "checks", "checks": [{"use": "no_refusal"}]}]}
# By the first field that a file has: what the judge reads, what groups its items, and the built-in suite.
TASKS = {
    "context": (["context", "output"], "context", "grounded"),
    "reference": (["input", "reference", "output"], "input", "correct"),
    "output": (["output"], "input", NO_REFUSAL),
}


class Remembering(Runtime):
    """Every text is encoded once, however many judges are trained on it."""

    def __init__(self):
        super().__init__(runtime_settings())
        self._known = {}

    def call(self, name, **how):
        if name != "classify" or how.get("tuned"):
            return super().call(name, **how)
        keys = [(how["folder"], pair) for pair in how["pairs"]]
        if new := [key for key in keys if key not in self._known]:
            answers = super().call(name, **how | {"pairs": [pair for _, pair in new]})
            self._known |= {key: {"windows": np.array(each["windows"])} for key, each in zip(new, answers, strict=True)}
        return [self._known[key] for key in keys]

    def windows(self, model, pairs, **how):
        return [each["windows"] for each in self.call("classify", pairs=pairs, folder=str(model_folder(model)), **how)]


def trained(runtime, learnt, tested, goal):
    """The chances for the tested items; and what `train` said, or None if it would have stored nothing."""
    try:
        examples = examples_from(learnt, goal.reads, goal.group_by, "the sample")
    except Error:
        return [np.mean([item.label for item in learnt])] * len(tested), None
    file, found = judge_from(examples, goal, "", runtime)
    figures = file.manifest.training.figures
    if not (file.views and beats_the_baseline(figures, found.chances, examples)):
        return [examples.labels.mean()] * len(tested), None
    judge, (small, large) = Judge(JudgeFile.read(file.write())), encoders_for(multilingual=file.manifest.multilingual)
    embed = partial(runtime.windows, small, embeds=True)
    infer = partial(runtime.windows, large, states=True, tuned=judge.tuned)

    def chance(item):
        try:
            return judge.chance(texts_of(item, goal.reads), embed, infer)
        except Error:
            return np.nan

    return list(map(chance, tested)), figures.balanced_accuracy.value


def tf_idf(learnt, tested, reads):
    def texts(items):
        return ["\n".join(texts_of(item, reads)) for item in items]

    steps = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True), LogisticRegression(C=10, class_weight="balanced")
    return make_pipeline(*steps).fit(texts(learnt), [item.label for item in learnt]).predict_proba(texts(tested))[:, 1]


def curve(runtime, rows, goal, sizes, parts):
    """A judge that is not stored counts as always giving the commoner label, and an error as a wrong answer."""
    items, groups = list(map(Item.model_validate, rows)), labelled_items.groups_of(rows)
    labels, random = np.array([item.label for item in items], dtype=bool), np.random.default_rng(0)
    splits = [(random.permutation(rest), part) for rest, part in GroupKFold(PARTS).split(rows, groups=groups)][:parts]
    seen = np.concatenate([part for _, part in splits])
    for size in sorted({min(size, *(len(rest) for rest, _ in splits)) for size in sizes}):
        ours, theirs, said = np.zeros(len(items)), np.zeros(len(items)), []
        for rest, part in splits:
            learnt, tested = [items[at] for at in rest[:size]], [items[at] for at in part]
            (ours[part], reported), theirs[part] = (
                trained(runtime, learnt, tested, goal),
                tf_idf(learnt, tested, goal.reads),
            )
            said += [reported] if reported else []
        errors, ours = np.isnan(ours), np.where(np.isnan(ours), ~labels, ours)
        sure = (np.maximum(ours, 1 - ours) >= 0.9) & ~errors & np.isin(np.arange(len(items)), seen)
        figures = {
            name: labelled_items.with_intervals(labels[seen], each[seen], each[seen] >= 0.5, groups[seen])
            for name, each in (("trained", ours), ("tf_idf", theirs))
        }
        yield (
            size,
            {name: each["balanced_accuracy"] for name, each in figures.items()}
            | {
                "stored": len(said),
                "train_reported": round(float(np.mean(said)), 3) if said else None,
                "errors": int(errors.sum()),
                "right_where_90_percent_sure": [int(((ours >= 0.5) == labels)[sure].sum()), int(sure.sum())],
            },
        )


def cascade(fleet, rows, reads, group_by):
    """Two fifths of the groups to train on, and the rest to calibrate on."""
    voted = [{name: row[name] for name in row.keys() - {"label"}} | {"large": row["label"]} for row in rows]
    first = labelled_items.groups_of(rows) % 5 < 2
    for name, rule in (("first", first), ("rest", ~first)):
        (fleet.home / f"{name}.jsonl").write_text("\n".join(json.dumps(voted[at]) for at in np.flatnonzero(rule)))
    large, options = (
        {"name": "large", "recorded": "large"},
        {"env": fleet.env | runtime_environment(), "cwd": fleet.home},
    )
    (fleet.home / "large.yaml").write_text(json.dumps({"name": "large", "tiers": [panel(large, pass_threshold=0.5)]}))
    words = ["first.jsonl", "--name=own", "--against=large.yaml", f"--group-by={group_by}", "--reads", *reads]
    own = {"name": "own", "method": "classifier"}
    own["model"] = json.loads(cli("train", *words, "--format=json", **options).stdout)["model"]
    tier = panel(own, pass_threshold=0.5, escalation={"judge": large})
    (fleet.home / "both.yaml").write_text(json.dumps({"name": "both", "tiers": [tier]}))
    words = ["both.yaml", "rest.jsonl", "--against=escalation", "--target=0.95", f"--group-by={group_by}"]
    done = cli("calibrate", *words, **options)
    note(done.stderr + done.stdout)
    return {"trained_on": int(first.sum()), "promised": done.returncode == 0}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="*", help="JSON Lines with `label`")
    parser.add_argument("--sizes", type=int, nargs="+", default=[50, 100, 200, 500])
    parser.add_argument("--parts", type=int, default=PARTS, help="how many of the eight are judged")
    parser.add_argument("--fine-tune", action="store_true")
    parser.add_argument("--no-built-in", action="store_true")
    parser.add_argument("--cascade", type=Path)
    options, result = parser.parse_args(), {}
    files = {path: labelled_items.read(path) for path in filter(None, [*options.files, options.cascade])}
    tasks = {path: next(TASKS[name] for name in TASKS if name in rows[0]) for path, rows in files.items()}

    for path in options.files:
        goal = Goal("bench", None, *tasks[path][:2], fine_tune=options.fine_tune)
        result[path.stem] = dict(curve(Remembering(), files[path], goal, options.sizes, options.parts))
        note({path.stem: result[path.stem]})
    with tempfile.TemporaryDirectory() as folder, Fleet(Path(folder) / "fleet") as fleet:
        fleet.worker("control")
        start_specialists(fleet)
        if path := options.cascade:
            result["cascade"] = cascade(fleet, files[path], *tasks[path][:2])
        for path in () if options.no_built_in else options.files:
            result[path.stem]["built_in"] = judged(fleet, tasks[path][2], files[path])["balanced_accuracy"]
    finish(result)


if __name__ == "__main__":
    main()
