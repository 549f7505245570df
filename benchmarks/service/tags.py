"""What a filter by tag and a week's summary by tag cost with 100,000 jobs stored, and with a million.

The same jobs match at both sizes, and lie scattered among the others.
"""

import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.workload import finish, note
from tests.support.fleet import Fleet
from tests.support.suites import GATE, suite

SIZES, MATCHING = (100_000, 1_000_000), 5000
QUERIES = {
    "filter": "jobs?tag=customer:acme",
    "filter_to_its_end": "jobs?tag=customer:rare",
    "filter_by_two_tags": "jobs?tag=model:v1&tag=customer:acme&outcome=fail",
    "summary": "summary?suite=live&by=model&since=7d",
    "summary_of_one_customer": "summary?by=model&tag=customer:acme&since=7d",
}
# Every `stride`th job is of this week and of the suite `live`. The rest are that suite's older jobs, or another's.
_FILL = """
WITH job AS (
    INSERT INTO jobs (id, owner, suite_version, item, tags, created_at)
    SELECT md5(n::text), 'shop', CASE WHEN matches OR n %% 2 = 0 THEN %(live)s ELSE %(other)s END, '{"output": "x"}',
        json_build_object('model', 'v' || place %% 3, 'customer', CASE WHEN NOT matches THEN 'c' || n %% 500
            WHEN place %% 100 = 0 THEN 'rare' WHEN place %% 5 = 1 THEN 'acme' ELSE 'c' || place %% 500 END),
        now() - CASE WHEN matches OR n %% 2 = 1 THEN place %% 140 ELSE 200 + n %% 2000 END * interval '1 hour'
    FROM generate_series(1, %(size)s) n, LATERAL (SELECT n %% %(stride)s = 0 AS matches, n / %(stride)s AS place) kind
    RETURNING *
), tagged AS (
    INSERT INTO job_tags SELECT seq, key, value, owner, name, job.created_at
    FROM job JOIN suite_versions ON version = suite_version, json_each_text(tags)
)
INSERT INTO verdicts (job_id, outcome, score, needs_review, escalated, fallbacks, total_cost, cost_avoided, body)
SELECT id, CASE WHEN (seq / %(stride)s) %% 4 = 0 THEN 'fail' ELSE 'pass' END, 1, false, false, 0, 0, 0, %(body)s
FROM job
"""


def costs(size):
    with tempfile.TemporaryDirectory() as folder, Fleet(Path(folder) / "fleet") as fleet:
        fleet.worker("control")
        versions = {name: fleet.store(suite(GATE, name=name)).partition("@")[2] for name in ("live", "other")}
        body = fleet.evaluate(suite(GATE, name="live"), output="x").model_dump_json()
        fleet.db.run("TRUNCATE jobs RESTART IDENTITY CASCADE")
        fleet.db.run(_FILL, versions | {"size": size, "stride": size // MATCHING, "body": body})
        fleet.db.run("VACUUM ANALYZE")
        found = {}
        for role, http in {"admin": fleet.http, "submit": fleet.tenant("shop").http}.items():
            for name, path in QUERIES.items():
                seconds = []
                for _ in range(21):
                    started = time.perf_counter()
                    rows = http.get(f"/v1/{path}").raise_for_status().json()["items"]
                    seconds.append(time.perf_counter() - started)
                jobs = sum(row.get("total", 1) for row in rows)
                found[f"{name}, {role}"] = {"ms": round(statistics.median(seconds) * 1000, 1), "jobs": jobs}
    note(found)
    return found


def main():
    small, large = map(costs, SIZES)
    assert all(large[name]["jobs"] == each["jobs"] > 0 for name, each in small.items())
    ratio = round(max(large[name]["ms"] / each["ms"] for name, each in small.items()), 2)
    finish({"stored": SIZES, "small": small, "large": large, "ratio": ratio}, ok=ratio <= 3)


if __name__ == "__main__":
    main()
