"""A small judge learns a language model's verdicts on courtesy, and then leaves it only the doubtful replies."""

import json
import random
import subprocess
import sys
from itertools import product
from pathlib import Path

import yaml

HERE = Path(__file__).parent
GENERATED = HERE / "generated"
SIZES = {"first": 120, "second": 120, "third": 40}


def write_replies() -> None:
    """Three weeks' replies, with no labels. They are put together from a few phrases, so they are easy to learn."""
    phrases, chance = yaml.safe_load((HERE / "phrases.yaml").read_text()), random.Random(0)
    parts = chance.sample(list(product(phrases["facts"], phrases["kind"] + phrases["rude"])), sum(SIZES.values()))
    replies = (" ".join(chance.sample(each, 2)) for each in parts)
    for week, size in SIZES.items():
        lines = (json.dumps({"output": next(replies)}) + "\n" for _ in range(size))
        (GENERATED / f"{week}.jsonl").write_text("".join(lines))


def tiergate(command: str, *, quietly: bool = False) -> str:
    print(f"\n$ tiergate {command}", flush=True)
    argv = [Path(sys.executable).with_name("tiergate"), *command.split()]
    done = subprocess.run(argv, cwd=GENERATED, text=True, stdout=subprocess.PIPE if quietly else None)
    if done.returncode > 1:  # 1 means that some replies fail, as they should.
        sys.exit(done.returncode)
    return done.stdout


def main() -> None:
    GENERATED.mkdir(exist_ok=True)
    write_replies()
    learnt = json.loads(
        tiergate("train first.jsonl --name courtesy --against ../large.yaml --format json", quietly=True)
    )
    print(
        f"{learnt['model']} gives the large judge's verdict on {learnt['figures']['accuracy']['value']:.0%} of replies."
    )

    suite = yaml.safe_load((HERE / "large.yaml").read_text())
    (panel,) = suite["tiers"]
    panel["escalation"] = {"judge": panel["judges"][0]}
    panel["judges"] = [{"name": "small", "model": learnt["model"], "method": "classifier"}]
    (GENERATED / "both.yaml").write_text(yaml.safe_dump(suite, sort_keys=False))
    tiergate("calibrate both.yaml second.jsonl --against escalation --target 0.9 --out fitted.yaml")

    lines = tiergate("run fitted.yaml third.jsonl --format jsonl", quietly=True).splitlines()
    escalated = sum(bool(json.loads(line)["tiers"][0]["escalation"]) for line in lines)
    print(f"The large judge was asked about {escalated} of {len(lines)} new replies.")


if __name__ == "__main__":
    main()
