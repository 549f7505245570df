"""A peer's own environment, installed from PyPI, and its side of a benchmark run there with telemetry off."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.workload import note

HERE = Path(__file__).parent
PACKAGES = {"deepeval": ["deepeval==4.3.1", "ollama"], "inspect": ["inspect-ai==0.3.298", "openai"]}
QUIET = {"DEEPEVAL_TELEMETRY_OPT_OUT": "1", "DEEPEVAL_UPDATE_WARNING_OPT_IN": "0", "INSPECT_DISPLAY": "none"}


def install(peer):
    folder = HERE.parents[1] / ".peers" / peer
    if not (folder / ".installed").exists():
        note(f"installing {peer}")
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([folder / "bin/pip", "install", "--quiet", *PACKAGES[peer]], check=True, stdout=sys.stderr)
        (folder / ".installed").touch()
    return folder / "bin/python"


def run_peer(peer, task, **env):
    """`task` goes in as JSON, and the last line that comes out is the result."""
    with tempfile.TemporaryDirectory() as scratch:
        argv = [install(peer), HERE / f"{peer}_side.py"]
        done = subprocess.run(
            argv,
            input=json.dumps(task),
            env=os.environ | QUIET | env,
            cwd=scratch,
            stdout=subprocess.PIPE,
            text=True,
            check=True,
        )
    return json.loads(done.stdout.splitlines()[-1])
