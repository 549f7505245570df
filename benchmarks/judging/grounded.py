"""The time and memory that `tiergate run grounded` takes for some files, beside an earlier commit's in the same run.

Each side has a local stack of its own, with its models loaded and the vote cache off. Both use today's PyTorch.
"""

import argparse
import json
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psutil

from benchmarks import labelled_items
from benchmarks.workload import finish, note
from tests.support.fleet import clean_environment, eventually
from tests.support.specialists import runtime_environment
from tiergate_console.stack.parts import free_port, tiergate

ROOT = Path(__file__).parents[2]


def peak_megabytes(worker):
    """Of a worker and its runtime together, with the pages of the models' files."""
    statuses = (Path(f"/proc/{each.pid}/status").read_text() for each in [worker, *worker.children()])
    return sum(int(status.split("VmHWM:")[1].split()[0]) for status in statuses) // 1024


@contextmanager
def stack(checkout, home):
    packages = dict.fromkeys(str(path.parent) for path in checkout.glob("*/tiergate*"))
    settings = {"TIERGATE_HOME": home, "OLLAMA_HOST": f"127.0.0.1:{free_port()}", "PYTHONPATH": ":".join(packages)}
    env = clean_environment(**settings, **runtime_environment())
    with (home.parent / f"{home.name}.log").open("w+") as log:
        up = subprocess.Popen(tiergate("up", f"--port={free_port()}"), env=env, stdout=log, stderr=log)
        try:
            eventually(lambda: "http://" in Path(log.name).read_text())
            yield env
        finally:
            up.terminate()
            up.wait()


def seconds_for(items, env, folder):
    (path := folder / "items.jsonl").write_text("\n".join(map(json.dumps, items)))
    started = time.perf_counter()
    done = subprocess.run(tiergate("run", "grounded", str(path), "--no-cache"), env=env, capture_output=True, text=True)
    assert f" of {len(items)}" in done.stdout, done.stderr
    return time.perf_counter() - started


def measured(checkout, files, folder):
    with stack(checkout, home := Path(tempfile.mkdtemp(dir=folder))) as env:
        seconds_for(next(iter(files.values()))[:2], env, folder)
        found = {name: round(seconds_for(items, env, folder) / len(items), 3) for name, items in files.items()}
        serving = (each for each in psutil.process_iter(["cmdline"]) if "specialists" in " ".join(each.info["cmdline"]))
        worker = next(each for each in serving if each.environ().get("TIERGATE_HOME") == str(home))
        return {"seconds_an_item": found, "megabytes": peak_megabytes(worker)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+", help="JSON Lines with `context` and `output`")
    parser.add_argument("--beside", required=True, metavar="COMMIT")
    parser.add_argument("--items", type=int, default=100, help="taken evenly from each file")
    options = parser.parse_args()
    whole = {path.stem: labelled_items.read(path) for path in options.files}
    files = {name: items[:: max(len(items) // options.items, 1)][: options.items] for name, items in whole.items()}
    with tempfile.TemporaryDirectory() as name:
        (folder := Path(name)).chmod(0o755)
        archive = subprocess.check_output(["git", "archive", "--prefix=earlier/", options.beside], cwd=ROOT)
        subprocess.run(["tar", "x"], input=archive, cwd=folder, check=True)
        note(now := measured(ROOT, files, folder))
        earlier = measured(folder / "earlier", files, folder)
    ratios = {name: round(now["seconds_an_item"][name] / earlier["seconds_an_item"][name], 2) for name in files}
    finish({"now": now, options.beside: earlier, "of_the_earlier_time": ratios})


if __name__ == "__main__":
    main()
