"""What a release's record is made and opened in. It uses only what every release's tests have."""

import os
import subprocess
from pathlib import Path

from tests.support.model_server import ScriptedModels

HERE = Path(__file__).parent
# A stored suite names this path, and git is told to look in the test's own folder instead.
REPO = "/srv/git/shop"
KEYS = {name: f"tg_{name}_key_of_the_upgrade_tests" for name in ("admin", "shop", "gone")}


def settings(folder):
    """For a fleet that finds the plug-ins and the repository. The repository's one commit always has the same hash."""
    repo = folder / "shop"
    repo.mkdir()
    (repo / "price.txt").write_text("1\n")
    env = {"PATH": os.environ["PATH"], "GIT_CONFIG_GLOBAL": os.devnull}
    for role in ("AUTHOR", "COMMITTER"):
        env |= {f"GIT_{role}_NAME": "test", f"GIT_{role}_EMAIL": "test@example.com"}
        env[f"GIT_{role}_DATE"] = "2020-01-01T00:00:00Z"
    for command in ("init -q -b main", "add .", "commit -qm base"):
        subprocess.run(["git", *command.split()], cwd=repo, env=env, check=True)
    redirect = {"GIT_CONFIG_COUNT": 1, "GIT_CONFIG_KEY_0": f"url.{repo}.insteadOf", "GIT_CONFIG_VALUE_0": REPO}
    return redirect | {"PYTHONPATH": HERE / "plugins", "TIERGATE_LEASE": 3}


def model_server():
    return ScriptedModels("alpha", "beta", "spare", "large")


def start_workers(fleet, server):
    return [fleet.worker("control"), fleet.worker("commands"), fleet.judge(server, "--concurrency=2")]


def untimed(value):
    """Without the durations, which no two runs share."""
    if isinstance(value, dict):
        return {key: untimed(inner) for key, inner in value.items() if key != "duration_ms"}
    return [untimed(inner) for inner in value] if isinstance(value, list) else value


def decision(verdict):
    """What a calibrated panel made of an item."""
    panel = verdict["tiers"][-1]
    return [verdict["outcome"], verdict["score"], verdict["needs_review"], panel["escalation"] is not None]


def labels(admin):
    return [admin.get(f"/labels/{part}.jsonl?suite=answers").text.splitlines() for part in ("sample", "reviewed")]
