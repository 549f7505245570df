import json
import shutil
import subprocess
import sys
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "examples"


def run_example(laptop, name, *options):
    folder = shutil.copytree(EXAMPLES / name, laptop.folder / name, ignore=shutil.ignore_patterns("generated"))
    argv = [sys.executable, folder / "run.py", "--format", "jsonl", *options]
    done = subprocess.run(argv, env=laptop.env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr + done.stdout
    return [json.loads(line) for line in done.stdout.splitlines()], done.stderr


def test_each_patch_of_the_code_change_example_stops_where_it_should(laptop):
    verdicts, summary = run_example(laptop, "code_change")
    assert [verdict["failed_at"] for verdict in verdicts] == [
        "smoke-test",
        "regression",
        "regression",
        "real-world",
        None,
    ]
    assert "cost 24.5, cost avoided 31" in summary
