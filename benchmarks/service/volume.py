"""Time per item and peak memory for a run of 2,000 items and one of 20,000, each through the CLI on a new fleet."""

import argparse
import json
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
import yaml

from benchmarks.workload import finish, note
from tests.support.fleet import Fleet
from tests.support.model_server import ScriptedModels, as_the_item_says
from tests.support.suites import GATE, panel, suite
from tiergate_console.stack.parts import tiergate


def note_peaks(peaks, roots):
    for name, root in roots.items():
        with suppress(psutil.Error):
            for label, process in [(name, root), *(("plug-in process", child) for child in root.children())]:
                peaks[label] = max(peaks.get(label, 0), round(process.memory_info().rss / 2**20))


def measure(count, tiers):
    server = ScriptedModels("alpha")
    server.script = lambda call: server.calls.clear() or as_the_item_says(call)
    with tempfile.TemporaryDirectory() as name, Fleet((folder := Path(name)) / "fleet") as fleet:
        parts = [fleet.parts["api"], fleet.worker("control"), fleet.judge(server, name="judge")]
        (folder / "suite.yaml").write_text(yaml.safe_dump(document := suite(*tiers)))
        with (folder / "items.jsonl").open("w") as file:
            file.writelines(json.dumps({"id": n, "output": f"answer {n} " * 50}) + "\n" for n in range(count))
        fleet.evaluate(document, output="warm up")
        peaks, started = {}, time.perf_counter()
        with (folder / "verdicts.jsonl").open("w+") as verdicts:
            argv = tiergate("run", "suite.yaml", "items.jsonl", "--format=jsonl")
            cli = subprocess.Popen(argv, cwd=folder, env=fleet.env, stdout=verdicts)
            roots = {"cli": psutil.Process(cli.pid)} | {part.name: psutil.Process(part.process.pid) for part in parts}
            while cli.poll() is None:
                note_peaks(peaks, roots)
                time.sleep(0.25)
            seconds = time.perf_counter() - started
            verdicts.seek(0)
            assert (cli.returncode, sum(1 for _ in verdicts)) == (0, count)
    return {
        "items": count,
        "seconds": round(seconds, 1),
        "ms_per_item": round(seconds / count * 1000, 2),
        "peak_mb": peaks,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--items", type=int, default=2000, help="in the smaller run")
    parser.add_argument("--panel", action="store_true", help="add a one-model panel to the one tier of checks")
    options = parser.parse_args()
    tiers = [GATE, panel("alpha")] if options.panel else [GATE]
    note(small := measure(options.items, tiers))
    large = measure(10 * options.items, tiers)
    time_ratio = round(large["ms_per_item"] / small["ms_per_item"], 2)
    memory_ratio = round(max(large["peak_mb"][name] / peak for name, peak in small["peak_mb"].items()), 2)
    finish(
        {
            "small": small,
            "large": large,
            "time_ratio": time_ratio,
            "memory_ratio": memory_ratio,
            "ratio": max(time_ratio, memory_ratio),
        }
    )


if __name__ == "__main__":
    main()
