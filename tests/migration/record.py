"""Records what a release stores and answers, for the upgrade tests. See docs/contributing/developing.md."""

import json
import re
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import numpy as np
import yaml

from tests.migration import scene
from tests.support.commands import cli
from tests.support.fleet import PATIENCE, Fleet, eventually
from tests.support.model_server import Answer, as_the_item_says
from tests.support.simulation import simulate
from tests.support.suites import GATE, panel, suite
from tiergate_console.stack.programs import postgres_programs

JUDGES = [
    {"name": "first", "model": "alpha", "role": "You are first.", "cost": 1},
    {"name": "second", "model": "alpha", "role": "You are second.", "fallback": "spare", "cost_per_token": 0.01},
    {"name": "other", "model": "beta", "dimensions": ["sound"], "options": {"seed": 1}},
    {"name": "own", "use": "steady", "score": 0.9},
    {"name": "earlier", "recorded": "earlier"},
]
PANEL = panel(*JUDGES, assertions=[{"use": "short", "dimension": "clear", "limit": 60}], cost=2) | {
    "dimensions": {"sound": 2, "clear": {"weight": 1, "when": "!plain"}},
    "escalation": {"judge": {"name": "senior", "model": "large", "cost": 5}},
}
LAST = {"name": "last", "kind": "constant", "score": 0.8, "pass_threshold": 0.5, "cost": 3}
COMMANDS = [{"name": name, "kind": "command", "run": ["grep", "-q", "2", "price.txt"]} for name in ("built", "tested")]
# It writes no report without the patch, so it passes only while it takes no baseline.
REPORT = "grep -q 2 price.txt && echo '<testsuite><testcase name=\"price\"/></testsuite>' > report.xml"
REPORTED = {"name": "tested", "kind": "command", "run": ["sh", "-c", REPORT], "report": "report.xml", "baseline": False}
SUITES = {
    "reported": {"name": "reported", "repo": scene.REPO, "sandbox": False, "env": {"TOKEN": "t"}, "tiers": [REPORTED]},
    "answers": suite(GATE, PANEL, LAST, name="answers", critique="failing", plugins=["kept_plugins"]),
    "patches": {"name": "patches", "repo": scene.REPO, "sandbox": False, "tiers": COMMANDS},
    "stranded": suite(panel({"name": "j", "model": "absent", "fallback": "spare"}), name="stranded"),
}
DIFF = "--- a/price.txt\n+++ b/price.txt\n@@ -1 +1 @@\n-1\n+2\n"
DOUBTFUL = "alpha=0.2 large=0.9"
# Each job that is left open: its suite, the step that it stops before, and its item.
OPEN = {
    "first tier": ("answers", "gate", {"output": "a"}),
    "panel": ("answers", "panel", {"output": "b"}),
    "members": ("answers", "panel: %", {"output": "c"}),
    "one member": ("answers", "panel: other", {"output": "d", "plain": True}),
    "fallback": ("answers", "%(fallback)", {"output": "e refused"}),
    "callback": ("answers", "panel (votes)", {"output": "f" * 70}),
    "escalation": ("answers", "panel: senior", {"output": f"g {DOUBTFUL}"}),
    "escalated callback": ("answers", "panel (escalated vote)", {"output": f"h {DOUBTFUL}"}),
    "plug-in tier": ("answers", "last", {"output": "i"}),
    "first command": ("patches", "built", {"diff": DIFF}),
    "second command": ("patches", "tested", {"diff": DIFF}),
    "command with a report": ("reported", "tested", {"diff": DIFF}),
    "moved to control": ("stranded", "panel: j", {"output": "j"}),
    "in mid-member": ("answers", "", {"output": "k held"}),
}
# A worker that tries to claim the step named in an item's `stop` finds nothing to claim.
STOP = """
CREATE FUNCTION stop() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    RETURN CASE WHEN NEW.key LIKE (SELECT item->>'stop' FROM jobs WHERE id = NEW.job_id) THEN NULL ELSE NEW END;
END $$
"""
TRIGGER = "CREATE TRIGGER stop BEFORE UPDATE ON steps FOR EACH ROW WHEN (NEW.claim IS NOT NULL) EXECUTE FUNCTION stop()"


def finished_work(fleet, shop):
    """Returns the items of a run whose votes are now all in the cache."""
    outputs = ["fine", "", "alpha=0.1 beta=0.1 large=0.1", DOUBTFUL, "too long " * 9, "Größe ✓ \x00"]
    items = [{"id": n, "output": output, "earlier": 0.9, "label": n % 2} for n, output in enumerate(outputs)]
    run = shop.post("/v1/runs", json={"suite": "answers", "items": items, "name": "nightly"}).json()["id"]
    fleet.summary(run)
    links = {"suite": "answers", "correlation_id": "query-1"}
    failed = shop.post("/v1/jobs?wait=60", json=links | {"item": items[2]}, headers={"Idempotency-Key": "once"}).json()
    shop.post("/v1/jobs?wait=60", json=links | {"item": items[0], "previous_job_id": failed["id"]})
    own = "{name}@{version}".format(**shop.post("/v1/suites", json=suite(GATE, name="patches")).json())
    shop.post("/v1/jobs?wait=60", json={"suite": own, "item": items[0], "tags": {"model": "v2"}})
    begun = {"suite": own, "items": [], "total": 2, "app": "shop:answer", "fingerprint": "interrupted"}
    interrupted = fleet.http.post("/v1/runs", json=begun).json()["id"]
    fleet.http.post(f"/v1/runs/{interrupted}/items", json={"items": [{"position": 1, "item": items[0]}]})
    fleet.summary(interrupted)
    cancelled = fleet.submit_run("stranded", [{"id": "never judged", "output": "x"}])
    eventually(lambda: fleet.count("steps WHERE kind = 'judges'"))
    fleet.http.post(f"/v1/runs/{cancelled}/cancel")
    jobs = fleet.http.get(f"/v1/runs/{run}/jobs").json()["items"]
    for job, form in zip(jobs, [{"label": "1", "sampled": "1"}, {"label": "0"}, {"label": "1"}], strict=False):
        assert fleet.http.post(f"/jobs/{job['id']}/label", data=form).status_code == 303
    return items


def open_work(fleet, shop, server, release):
    def script(call):
        if "You are second." in call.prompt and "held" in call.prompt:
            release.wait(PATIENCE)
        refused = "You are second." in call.prompt and "refused" in call.prompt and call.model == "alpha"
        return Answer("no", status=400) if refused else as_the_item_says(call)

    server.script = script
    fleet.db.run(STOP)
    fleet.db.run(TRIGGER)
    for name, (reference, stop, item) in OPEN.items():
        body = {"suite": reference, "item": {"id": name, "stop": stop, "earlier": 0.9, **item}}
        job = shop.post("/v1/jobs", json=body).json()["id"]
        ready = "steps WHERE job_id = %(job)s AND waiting = 0"
        eventually(
            lambda job=job, stop=stop, ready=ready: (
                fleet.count(f"{ready} AND key LIKE %(stop)s", job=job, stop=stop or "panel: first%")
                == fleet.count(ready, job=job)
            )
        )
    eventually(lambda: fleet.count("steps WHERE key = 'panel: j' AND queue = 'control'"))
    eventually(lambda: any("held" in call.prompt and "You are second." in call.prompt for call in server.calls))


def dump(fleet):
    program = postgres_programs(fleet.home / "postgres") / "pg_dump"
    argv = [program, "--inserts", "--no-owner", "--exclude-table-data=workers", fleet.settings["TIERGATE_DATABASE_URL"]]
    text = subprocess.run(argv, check=True, capture_output=True, text=True).stdout
    # Comments, and the commands that only psql knows.
    return re.sub(r"(?m)^(--.*|\\(un)?restrict .*|SET transaction_timeout.*)?\n", "", text)


def fit(fleet, folder, out):
    judges = [{"name": "judge0", "model": "alpha"}, {"name": "judge1", "recorded": "second"}]
    document = suite(GATE, panel(*judges, escalation={"judge": {"name": "senior", "recorded": "senior"}}))
    samples = simulate(np.random.default_rng(3), 600, judges=[1.2, 1], senior=6)
    rows = zip(samples.scores.clip(0.001, 0.999).round(3).tolist(), samples.labels, strict=True)
    items = [{"output": f"alpha={a}", "second": b, "senior": c, "label": int(label)} for (a, b, c), label in rows]
    (folder / "suite.yaml").write_text(yaml.safe_dump(document, sort_keys=False))
    (folder / "items.jsonl").write_text("".join(f"{json.dumps(item)}\n" for item in items))
    fitted = out / "fitted.yaml"
    done = cli("calibrate", "suite.yaml", "items.jsonl", "--target=0.9", f"--out={fitted}", env=fleet.env, cwd=folder)
    assert done.returncode == 0, done
    lines = cli("run", fitted, "items.jsonl", "--format=jsonl", env=fleet.env, cwd=folder).stdout.splitlines()
    verdicts = [json.loads(line) for line in lines[:60]]
    decided = [{"item": item, "decision": scene.decision(each)} for item, each in zip(items, verdicts, strict=False)]
    return {"version": verdicts[0]["suite_version"], "items": decided}


def write(path, value):
    """An entry a line, so that the file is short and can still be read."""
    lines = ",\n".join(f"{json.dumps(key)}: {json.dumps(entry)}" for key, entry in value.items())
    path.write_text(f"{{\n{lines}\n}}\n")


def record(folder, out):
    server, release = scene.model_server(), threading.Event()
    with Fleet(folder / "fleet", **scene.settings(folder)) as fleet:
        made = {"admin": fleet.key, "shop": fleet.new_key("shop"), "gone": fleet.new_key("gone")}
        cli("keys", "revoke", "gone", env=fleet.env)
        shop, workers = fleet.http_as(made["shop"]), scene.start_workers(fleet, server)
        versions = {name: fleet.http.put(f"/v1/suites/{name}", json=each).json() for name, each in SUITES.items()}
        cached = finished_work(fleet, shop)
        open_work(fleet, shop, server, release)
        for part in workers:
            fleet.dismiss(part)
        release.set()
        shop.post("/v1/jobs", json={"suite": "answers", "item": {"id": "overdue", "output": "l"}, "deadline": 3600})
        fleet.submit_run("answers", [{"id": "not yet fed", "output": "m", "earlier": 0.9}])
        faults_of_time = [
            "UPDATE steps SET sent_at = NULL WHERE job_id IN (SELECT id FROM jobs WHERE item_id = 'not yet fed')",
            "UPDATE steps SET deadline_at = now() WHERE deadline_at IS NOT NULL",
            "UPDATE jobs SET deadline_at = now() WHERE deadline_at IS NOT NULL",
        ]
        fleet.parts["api"].kill()
        for sql in ["DROP FUNCTION stop CASCADE", *faults_of_time]:
            fleet.db.run(sql)
        for name, key in scene.KEYS.items():
            sql = "UPDATE api_keys SET hash = encode(sha256(%(key)s), 'hex') WHERE name = %(name)s"
            fleet.db.run(sql, {"key": key.encode(), "name": name})
        (out / "database.sql").write_text(dump(fleet))

        fleet.parts["api"].start()
        fleet.parts["api"].wait_ready()
        eventually(lambda: not fleet.count("steps WHERE deadline_at IS NOT NULL"))
        scene.start_workers(fleet, server)
        eventually(lambda: not fleet.count("steps"))
        runs = [f"/v1/runs/{run['id']}" for run in fleet.http.get("/v1/runs").json()["items"]]
        jobs = [f"/v1/jobs/{job['id']}" for job in fleet.http.get("/v1/jobs").json()["items"]]
        stored = [f"/v1/suites/{row.name}@{row.version}" for row in fleet.db.run("SELECT * FROM suite_versions")]
        paths = [
            *stored,
            *(f"/v1/suites/{name}" for name in SUITES),
            *runs,
            *jobs,
            "/v1/correlations/query-1?owner=shop",
        ]
        write(out / "answers.json", {path: scene.untimed(fleet.http.get(path).json()) for path in paths})
        documents = {versions[name]["version"]: document for name, document in SUITES.items()}
        write(
            out / "expected.json",
            {
                "suites": documents,
                "cached": cached,
                "labels": scene.labels(fleet.http),
                "fitted": fit(fleet, folder, out),
            },
        )


if __name__ == "__main__":
    (target := Path(sys.argv[1]).resolve()).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        record(Path(scratch), target)
