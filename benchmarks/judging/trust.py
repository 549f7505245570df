"""How often judges agree with the labels of some files, and how long they take, all through `tiergate run`.

Items with a `context` go through `grounded`, and the others through `correct`. Each figure comes with its 95% interval.
The shipped weights have seen whatever they were fitted on, so for those files `make bench-fit` has the honest figures.
"""

import argparse
import json
import random
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from benchmarks import labelled_items
from benchmarks.workload import finish, note
from tests.support.fleet import Fleet
from tests.support.specialists import start_specialists
from tests.support.suites import panel
from tiergate_config.settings import Settings
from tiergate_config.suites.load import built_in_rubrics
from tiergate_console.stack import parts, servers
from tiergate_console.stack.ollama_models import installed, pull
from tiergate_models.model_names import canonical

MODEL = "hf:HuggingFaceTB/SmolLM2-1.7B-Instruct"
# The first of each is the one that the specialist is timed against.
RUBRICS = {"entailment": ["faithfulness", "groundedness"], "equivalence": ["correctness"]}
SUITES = {"entailment": "grounded", "equivalence": "correct"}


def one_judge(rubric, **judge):
    tier = panel({"name": "judge", **judge}, dimensions=["judged"], pass_threshold=0.5, timeout=1200)
    return {"name": "trust", "critique": "never", "rubrics": {"judged": rubric}, "tiers": [tier]}


def judged(fleet, suite, items):
    """The figures of one run. An inconclusive item counts as a fail."""
    (path := fleet.home / "items.jsonl").write_text("\n".join(map(json.dumps, items)))
    if not isinstance(suite, str):
        (fleet.home / "suite.yaml").write_text(json.dumps(suite))
    argv = parts.tiergate("run", suite if isinstance(suite, str) else "suite.yaml", str(path), "--no-cache")
    started = time.perf_counter()
    done = subprocess.run([*argv, "--format=jsonl"], env=fleet.env, cwd=fleet.home, capture_output=True, text=True)
    seconds = time.perf_counter() - started
    verdicts = [json.loads(line) for line in done.stdout.splitlines()]
    assert len(verdicts) == len(items), done.stderr
    labels = np.array([bool(item["label"]) for item in items])
    scores = np.array([verdict["score"] or 0 for verdict in verdicts])
    passes = np.array([verdict["outcome"] == "pass" for verdict in verdicts])
    return labelled_items.with_intervals(labels, scores, passes, labelled_items.groups_of(items)) | {
        "items": len(items),
        "inconclusive": sum(verdict["outcome"] == "inconclusive" for verdict in verdicts),
        "for_review": sum(verdict["needs_review"] for verdict in verdicts),
        "seconds_an_item": round(seconds / len(items), 4),
    }


@contextmanager
def language_model(fleet):
    (home := Settings().home / "benchmark").joinpath("logs").mkdir(parents=True, exist_ok=True)
    ollama, url = servers.ollama(home, parts.free_port())
    ollama.start()
    try:
        ollama.wait_ready()
        if canonical(MODEL) not in installed(url):
            pull(url, MODEL)
        fleet.worker("judge", OLLAMA_HOST=url)
        fleet.evaluate(one_judge({"reads": ["output"], "criterion": "Is it short?"}, model=MODEL), output="Loads it.")
        yield
    finally:
        parts.stop([ollama], 10)


def balanced_sample(items, count):
    rng = random.Random(0)
    halves = ([item for item in items if bool(item["label"]) == label] for label in (True, False))
    return [item for half in halves for item in rng.sample(half, min(count // 2, len(half)))]


def summary(files):
    """Each file counts the same."""

    def mean(judge, figure):
        return float(np.mean([np.ravel(each[judge][figure])[0] for each in files]))

    seconds = mean("specialist", "seconds_an_item")
    found = {name: mean("specialist", name) for name in ("balanced_accuracy", "auc", "seconds_an_item")}
    if rubric := next((name for name in ("faithfulness", "correctness") if name in files[0]), None):
        found["times_the_rubric"] = mean(rubric, "seconds_an_item") / seconds
    return {name: round(value, 3) for name, value in found.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+", help="JSON Lines with `label`")
    parser.add_argument("--sample", type=int, default=20, help="items of each file for the language model, or 0")
    options = parser.parse_args()
    files = {path.stem: labelled_items.read(path) for path in options.files}
    methods = {name: labelled_items.method_for(items) for name, items in files.items()}
    result = {name: {} for name in files}

    with tempfile.TemporaryDirectory() as folder, Fleet(Path(folder) / "fleet") as fleet:
        fleet.worker("control")
        start_specialists(fleet)
        for name, items in files.items():
            source = "context" if methods[name] == "entailment" else "reference"
            overlap = one_judge({"reads": ["output"], "criterion": "unused"}, use="word_overlap", source=source)
            result[name]["specialist"] = judged(fleet, SUITES[methods[name]], items)
            result[name]["word_overlap"] = judged(fleet, overlap, items)
            note({name: result[name]})
        if options.sample:
            with language_model(fleet):
                for name, items in files.items():
                    for title in RUBRICS[methods[name]]:
                        rubric = built_in_rubrics()[title].model_dump(exclude_defaults=True)
                        sample = balanced_sample(items, options.sample)
                        result[name][title] = judged(fleet, one_judge(rubric, model=MODEL), sample)
                        note({name: {title: result[name][title]}})

    by_suite = {
        SUITES[method]: [result[name] for name in files if methods[name] == method] for method in methods.values()
    }
    finish(result | {name: summary(each) for name, each in by_suite.items()})


if __name__ == "__main__":
    main()
