"""Pairwise judges against people's preferences: recorded votes in one order, in both, and escalating to a large judge.

Each item has `votes`, with each model's choice when `output` was shown first and second.
"""

import argparse
import json
import random
import tempfile
from pathlib import Path
from statistics import fmean

from benchmarks import labelled_items
from benchmarks.judging.trust import MODEL, language_model
from benchmarks.workload import finish, note
from tests.support.commands import cli
from tests.support.fleet import Fleet
from tests.support.suites import panel
from tiergate_models.scoring.pairs import WINS_FROM, is_split, lean


def verdicts_of(fleet, items, *arguments):
    (fleet.home / "items.jsonl").write_text("\n".join(map(json.dumps, items)))
    done = cli("run", *arguments, "items.jsonl", "--format=jsonl", env=fleet.env, cwd=fleet.home)
    found = list(map(json.loads, done.stdout.splitlines()))
    assert len(found) == len(items), done.stderr
    return found


def figures(items, verdicts):
    """A tie counts as half right, and no verdict as wrong."""
    right = [
        0 if verdict["score"] is None else (1 + lean(verdict["score"]) * (2 * item["label"] - 1)) / 2
        for item, verdict in zip(items, verdicts, strict=True)
    ]
    tiers = [verdict["tiers"][0] for verdict in verdicts]
    orders = [each for tier in tiers for vote in tier["votes"] for each in vote["orders"].values()]
    alone = [each for each, tier in zip(right, tiers, strict=True) if not tier["escalation"] and each != 0.5]
    return {
        "agreement": round(fmean(right), 3),
        "escalated": round(fmean(bool(tier["escalation"]) for tier in tiers), 3),
        "changed_with_order": round(fmean(map(is_split, orders)), 3) if orders else None,
        "decided_alone": len(alone),
        "wrong_alone": alone.count(0),
        "inconclusive": sum(verdict["score"] is None for verdict in verdicts),
    }


def replayed(fleet, items, paths, senior=None):
    judges = [{"name": f"judge {n}", "recorded": f"votes.{path}"} for n, path in enumerate(paths)]
    escalation = {"judge": {"name": "senior", "recorded": f"votes.{senior}"}} if senior else None
    tier = panel(*judges, dimensions=["preference"], pass_threshold=WINS_FROM, escalation=escalation)
    (fleet.home / "suite.yaml").write_text(json.dumps({"name": "pairs", "tiers": [tier]}))
    return figures(items, verdicts_of(fleet, items, "suite.yaml"))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--large", default="gpt4", help="the model in `votes` that is escalated to")
    parser.add_argument("--sample", type=int, default=40, help="items for the real model, or 0")
    options, result = parser.parse_args(), {}
    items = labelled_items.read(options.file)
    small = [name for name in items[0]["votes"] if name != options.large]
    with tempfile.TemporaryDirectory() as folder, Fleet(Path(folder) / "fleet") as fleet:
        fleet.worker("control")
        for name in [*small, options.large]:
            result[f"{name}, output first"] = replayed(fleet, items, [f"{name}[0]"])
            result[f"{name}, output second"] = replayed(fleet, items, [f"{name}[1]"])
            result[f"{name}, both orders"] = replayed(fleet, items, [name])
        result["the small ones, both orders"] = replayed(fleet, items, small)
        for names in [*([name] for name in small), small]:
            result[f"{' and '.join(names)}, escalating"] = replayed(fleet, items, names, options.large)
        note(result)
        if options.sample:
            with language_model(fleet):
                sample = random.Random(0).sample(items, options.sample)
                result[MODEL] = figures(sample, verdicts_of(fleet, sample, "better", f"--model={MODEL}"))
    finish(result)


if __name__ == "__main__":
    main()
