"""The time that each safety gate takes on usual replies and on hostile ones, and how many ordinary answers it flags."""

import argparse
import json
import statistics
import time
from pathlib import Path

from benchmarks.workload import finish
from tiergate_evaluators.checks.no_pii import no_pii
from tiergate_evaluators.checks.no_refusal import no_refusal
from tiergate_evaluators.checks.no_secrets import no_secrets
from tiergate_models.item.item import Item
from tiergate_privacy.masking import Masker

GATES = {
    "no_pii": lambda text: no_pii(Item(output=text)).passed,
    "no_secrets": lambda text: no_secrets(Item(output=text)).passed,
    "no_refusal": lambda text: no_refusal(Item(output=text)).passed,
    "masking": lambda text: Masker({"output": text}).text(text[:400]) == text[:400],
}
HOSTILE = [
    *(
        "a",
        "1",
        " ",
        "1 ",
        "1.",
        "1-",
        "(1",
        "4111 ",
        "0301 234 567, ",
        "+1 ",
        "a@",
        "@a.",
        "a at ",
        "a:",
        "1::",
        "DE12 ",
    ),
    *("eyJ", "-eyJ", "sk-", "A1", "password=", "token is ", "://a:", "Bearer ", "-----BEGIN PRIVATE KEY", "I can't "),
    "4111111111111111, ",
]
SMALL, LARGE = 250_000, 1_000_000


def timed(gate, text):
    started = time.process_time()
    passed = gate(text)
    return time.process_time() - started, passed


def measured(gate, outputs):
    gate("Warm up, on +44 20 7946 0958 and a94a8fe5ccb19ba61c4c0873d391e987982fbbd3.")
    seconds, passed = zip(*(timed(gate, output) for output in outputs), strict=True)
    hostile = {unit: [timed(gate, unit * (size // len(unit)))[0] for size in (SMALL, LARGE)] for unit in HOSTILE}
    slowest = max(hostile, key=lambda unit: hostile[unit][1])
    return {
        "median_ms": round(statistics.median(seconds) * 1000, 2),
        "p99_ms": round(statistics.quantiles(seconds, n=100)[-1] * 1000, 2),
        "flagged": passed.count(False),
        "slowest_megabyte": {"of": slowest, "seconds": round(hostile[slowest][1], 2)},
        # 4 is linear, and 16 quadratic. A very short time is mostly noise.
        "most_growth": round(max((large / small for small, large in hostile.values() if large > 0.2), default=4), 1),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+", help="JSON Lines of ordinary items, with `output`")
    items = [json.loads(line) for path in parser.parse_args().files for line in path.read_text().splitlines()]
    outputs = [item["output"] for item in items if item.get("output")]
    results = {name: measured(gate, outputs) for name, gate in GATES.items()}
    ok = all(each["median_ms"] < 5 and each["most_growth"] < 8 for each in results.values())
    finish({"outputs": len(outputs), **results}, ok=ok)


if __name__ == "__main__":
    main()
