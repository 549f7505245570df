"""How long `--help` takes, and a one-item run from a stopped local stack, against starting Python."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.workload import finish
from tests.support.fleet import clean_environment
from tiergate_console.stack.parts import tiergate

SUITE = "{name: start, tiers: [{name: sanity, kind: checks, checks: [{use: not_empty, field: output}]}]}"


def main():
    with tempfile.TemporaryDirectory() as folder:

        def seconds(argv):
            started = time.perf_counter()
            subprocess.run(
                argv, cwd=folder, env=clean_environment(TIERGATE_HOME=f"{folder}/home"), check=True, capture_output=True
            )
            return round(time.perf_counter() - started, 2)

        Path(folder, "suite.yaml").write_text(SUITE)
        Path(folder, "one.jsonl").write_text('{"output": "Oslo"}')
        commands = {
            "python": [sys.executable, "-c", "pass"],
            "help": tiergate("--help"),
            "run": tiergate("run", "suite.yaml", "one.jsonl"),
        }
        first = seconds(commands["run"])
        times = {name: [seconds(argv) for _ in range(3)] for name, argv in commands.items()}
    medians = {name: statistics.median(each) for name, each in times.items()}
    finish(
        {
            "first_run_s": first,
            "seconds": times,
            "medians": medians,
            "ratio": round(medians["help"] / medians["python"], 1),
        }
    )


if __name__ == "__main__":
    main()
