"""Whether calibration keeps its promise: on simulated judges, and on splits of a file of recorded votes."""

import argparse
import json
from pathlib import Path

import numpy as np

from benchmarks.workload import finish, note
from tests.support.simulation import WORLDS, trials
from tiergate_console.calibration.promise import calibrate, decisions, split
from tiergate_console.calibration.samples import Samples


def simulated(count, target):
    results = {}
    for name, world in (WORLDS | {"useless, 8% bad": {"judges": [0], "bad": 0.08}}).items():
        found = list(trials(count, 300 if "bad" in world else 600, target, **world))
        held = sum(agreement is None or agreement >= target for agreement, _ in found)
        certified = sum(agreement is not None for agreement, _ in found)
        results[name] = {
            "trials": count,
            "held": int(held),
            "certified": certified,
            "decided": round(float(np.mean([d for _, d in found])), 3),
        }
        note(f"{name}: {results[name]}")
    return results


def recorded(options):
    items = [json.loads(line) for line in options.votes.read_text().splitlines()]
    names, never = list(items[0]["votes"]), np.zeros(len(items), dtype=bool)
    scores = np.array([[item["votes"].get(name) for name in names] for item in items], dtype=float)
    groups = np.unique([item[options.group_by] for item in items], return_inverse=True)[1]
    labels = np.array([item["label"] for item in items], dtype=bool)
    samples, rows = (
        Samples([(name, "vote") for name in names], options.senior, scores, labels, groups, never, never),
        [],
    )
    for seed in range(options.splits):
        chosen = split(samples, options.share, seed + 1)
        fit, rest = calibrate(samples.where(chosen), options.target, 0.1), samples.where(~chosen)
        made = decisions(fit.panel, fit.senior, rest)
        agreed = made.passes == rest.labels
        rows.append(
            [
                agreed[made.decided].mean() if made.decided.any() else np.nan,
                made.decided.mean(),
                made.escalated.mean(),
                agreed.mean(),
                fit.certified,
            ]
        )
    resources = np.nanmean(rows, axis=0).round(3).tolist()
    return {"splits": options.splits} | dict(
        zip(["agreement", "decided", "escalated", "best_guess", "certified"], resources, strict=True)
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=500)
    parser.add_argument("--target", type=float, default=0.9)
    parser.add_argument("--votes", type=Path, help="JSON Lines with `label`, and `votes` by judge")
    parser.add_argument("--senior", help="which of those judges is the escalation judge")
    parser.add_argument("--group-by", default="id")
    parser.add_argument("--splits", type=int, default=200)
    parser.add_argument("--share", type=float, default=0.5, help="of the items, to calibrate on")
    options = parser.parse_args()
    finish(recorded(options) if options.votes else simulated(options.trials, options.target))


if __name__ == "__main__":
    main()
