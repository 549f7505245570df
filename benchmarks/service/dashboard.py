"""How long the dashboard's pages take with 100,000 jobs stored, against 500."""

import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.workload import MODELS, finish, mixed_items, note, usual_suite
from tests.support.fleet import Fleet
from tests.support.model_server import ScriptedModels

REAL = 500
COPIES = 199
_NEW_IDS = {"id": "md5(id || n)", "job_id": "md5(job_id || n)", "run_id": "md5(run_id || n)"}


def multiply(db):
    """Copies of the real run, spread over a month."""
    for table in ("runs", "jobs", "tier_results", "votes", "verdicts"):
        sql = "SELECT column_name FROM information_schema.columns WHERE table_name = %(table)s"
        columns = [name for (name,) in db.run(sql, {"table": table}) if name not in ("seq", "idempotency_key")]
        changed = _NEW_IDS | {"created_at": "created_at - n * interval '3 hours'"}
        values = ", ".join(changed.get(name, name) for name in columns)
        db.run(
            f"INSERT INTO {table} ({', '.join(columns)}) SELECT {values}"
            f" FROM generate_series({COPIES}, 1, -1) n, {table}"
        )
    db.run("VACUUM ANALYZE")


def milliseconds(fleet, paths):
    def once(path):
        started = time.perf_counter()
        fleet.http.get(path).raise_for_status()
        return (time.perf_counter() - started) * 1000

    return {name: round(statistics.median(once(path) for _ in range(5))) for name, path in paths.items()}


def main():
    with tempfile.TemporaryDirectory() as folder, Fleet(Path(folder) / "fleet") as fleet:
        fleet.worker("control")
        fleet.judge(ScriptedModels(*MODELS, "large"), "--concurrency=2")
        reference = fleet.store(usual_suite(escalation={"judge": {"name": "senior", "model": "large"}}))
        items = [item | {"label": n % 2} for n, item in enumerate(mixed_items(REAL))]
        fleet.summary(run := fleet.submit_run(reference, items), wait=300)
        job = fleet.http.get("/v1/jobs").json()["items"][0]["id"]
        paths = {name: f"/{name}" for name in ("runs", "jobs", "judges", "review")} | {
            "overview": "/",
            "job": f"/jobs/{job}",
        }
        paths |= {
            "run": f"/runs/{run}?trigger=disagreement",
            "compare": f"/runs/{run}/compare?before={run}",
            "metrics": "/metrics",
            "fruitless search": "/jobs?q=zebra",
        }
        note(few := milliseconds(fleet, paths))
        multiply(fleet.db)
        jobs, many = fleet.count("jobs"), milliseconds(fleet, paths)
    finish(
        {
            "jobs": [REAL, jobs],
            "few_ms": few,
            "many_ms": many,
            "ratio": round(sum(many.values()) / sum(few.values()), 2),
        }
    )


if __name__ == "__main__":
    main()
