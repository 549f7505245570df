"""What the benchmarks share: a suite of the usual shape, seeded items for it, and how results are printed."""

import json
import random
import sys

from tests.support.suites import GATE, panel, suite

MODELS = ("alpha", "beta", "gamma")


def usual_suite(**panel_keys):
    """Two check tiers and a panel of three models."""
    return suite(GATE, GATE | {"name": "second"}, panel(*MODELS, **panel_keys))


def mixed_items(count, seed=0):
    """Some stop at the gate, some fail, and some make the panel disagree."""
    rng = random.Random(seed)
    kinds = {"": 1, "fine": 6, "alpha=0.1 beta=0.1 gamma=0.1": 2, "alpha=0.2 large=0.9": 1, "beta=0.2 large=0.1": 1}
    outputs = rng.choices(list(kinds), list(kinds.values()), k=count)
    return [{"id": str(n), "output": output and f"item {seed}-{n}: {output}"} for n, output in enumerate(outputs)]


def note(message):
    print(message, file=sys.stderr, flush=True)


def finish(result, *, ok=True):
    print(json.dumps(result))
    sys.exit(0 if ok else 1)
