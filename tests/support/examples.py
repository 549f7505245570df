"""Running a copy of an example."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "examples"


def copied(laptop, name):
    return shutil.copytree(EXAMPLES / name, laptop.folder / name, ignore=shutil.ignore_patterns("generated"))


def run_example(laptop, name, *options):
    folder = copied(laptop, name)
    argv = [sys.executable, folder / "run.py", "--format", "jsonl", *options]
    done = subprocess.run(argv, env=laptop.env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr + done.stdout
    return [json.loads(line) for line in done.stdout.splitlines()], done.stderr
