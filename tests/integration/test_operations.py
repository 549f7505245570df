import json

import httpx

from tests.support.commands import cli
from tests.support.fleet import eventually
from tests.support.metrics import samples
from tests.support.suites import GATE, panel, suite
from tiergate_console.stack.parts import free_port, listening


def test_metrics_count_what_the_record_holds(fleet):
    before = samples(fleet)
    tier = panel("alpha", "beta", cost=2, escalation={"judge": {"name": "senior", "model": "large"}})
    reference = fleet.store(suite(GATE, tier, name="metered"))
    fleet.summary(fleet.submit_run(reference, [{"output": "one"}, {"output": "alpha=0.1"}, {"output": ""}]))
    waiting = fleet.client.submit(fleet.store(suite(panel("nobody"))), {"output": "x"})
    after = eventually(lambda: ("tiergate_queue_depth", "model.nobody") in (found := samples(fleet)) and found)
    fleet.client.cancel(waiting)

    expected = {
        ("tiergate_jobs_total", "pass", "metered"): 2,
        ("tiergate_jobs_total", "fail", "metered"): 1,
        ("tiergate_tier_cost_total", "metered", "panel"): 4,
        ("tiergate_cost_avoided_total", "metered"): 2,
        ("tiergate_tier_seconds_count", "metered", "gate"): 3,
        ("tiergate_tier_seconds_bucket", "1800.0", "metered", "panel"): 2,
        ("tiergate_escalations_total", "metered", "panel", "disagreement"): 1,
        ("tiergate_tokens_total", "alpha"): 200,
        ("tiergate_judge_errors_total", "alpha"): 0,
        ("tiergate_queue_depth", "model.nobody"): 1,
    }
    assert {key: after[key] - before.get(key, 0) for key in expected} == expected
    assert after["tiergate_queue_oldest_wait_seconds", "model.nobody"] > 0
    assert httpx.get(f"{fleet.url}/metrics").status_code == 401


def test_logs_are_json_with_the_job_id_and_no_item_text(fleet):
    verdict = fleet.evaluate(suite(GATE), output="confidential")
    log = fleet.parts["control"].log
    text = eventually(lambda: verdict.job_id in (text := log.read_text()) and text)
    (entry,) = (json.loads(line) for line in text.splitlines() if verdict.job_id in line)
    assert (entry["message"], entry["job_id"]) == ("verdict: pass", verdict.job_id)
    assert "confidential" not in text


def test_flower_needs_a_login_and_shows_a_jobs_steps_without_its_text(fleet):
    port = free_port()
    part = fleet.start(
        "flower", "flower", "--port", str(port), ready=lambda: listening(port), TIERGATE_FLOWER_PASSWORD="pw"
    )
    part.wait_ready()
    flower = httpx.Client(base_url=f"http://127.0.0.1:{port}", auth=("tiergate", "pw"))
    assert [httpx.get(f"http://127.0.0.1:{port}{path}").status_code for path in ("/", "/api/tasks")] == [401, 401]
    eventually(lambda: fleet.evaluate(suite(GATE)) and flower.get("/api/tasks").json())

    job = fleet.evaluate(suite(GATE, panel("alpha", "beta")), output="confidential").job_id

    def finished_steps():
        tasks = [task for task in flower.get("/api/tasks").json().values() if job in (task["args"] or "")]
        return sorted((task["name"], task["args"].split(" | ")[0]) for task in tasks if task["state"] == "SUCCESS")

    eventually(lambda: len(finished_steps()) == 5)
    assert finished_steps() == [
        ("tiergate.aggregate", "panel (votes)"),
        ("tiergate.judges", "panel: alpha"),
        ("tiergate.judges", "panel: beta"),
        ("tiergate.tier", "gate"),
        ("tiergate.tier", "panel"),
    ]
    assert "confidential" not in flower.get("/api/tasks").text
    fleet.dismiss(part)


def test_prune_deletes_old_work_and_keeps_a_run_whole(fleet):
    reference = fleet.store(suite(GATE))
    old_job, new_job = (fleet.client.evaluate(reference, {}).job_id for _ in range(2))
    old_run, mixed_run = (fleet.submit_run(reference, [{}, {}]) for _ in range(2))
    for run in (old_run, mixed_run):
        fleet.summary(run)
    ids = {"job": old_job, "old": old_run, "mixed": mixed_run}
    fleet.db.run("UPDATE runs SET created_at = now() - interval '40 days' WHERE id IN (%(old)s, %(mixed)s)", ids)
    fleet.db.run(
        "UPDATE verdicts SET created_at = now() - interval '40 days' FROM jobs j WHERE j.id = job_id"
        " AND (j.id = %(job)s OR j.run_id = %(old)s OR (j.run_id = %(mixed)s AND j.position = 0))",
        ids,
    )
    assert cli("prune", "--older-than", "30", env=fleet.env).returncode == 2
    assert (
        cli("prune", "--older-than", "30d", "--dry-run", env=fleet.env).stdout
        == "Would delete 1 runs and 1 single jobs.\n"
    )
    assert cli("prune", "--older-than", "30d", env=fleet.env).stdout == "Deleted 1 runs and 1 single jobs.\n"
    paths = [f"jobs/{old_job}", f"jobs/{new_job}", f"runs/{old_run}"]
    assert [fleet.http.get(f"/v1/{path}").status_code for path in paths] == [404, 200, 404]
    assert fleet.summary(mixed_run)["done"] == 2


def test_doctor_says_what_cannot_be_reached(fleet):
    done = cli("doctor", env=fleet.env | {"TIERGATE_REDIS_URL": f"redis://127.0.0.1:{free_port()}"})
    assert done.returncode == 4
    assert "check TIERGATE_REDIS_URL" in done.stdout
    assert "PostgreSQL answers" in done.stdout


def test_keys_are_listed_oldest_first_by_an_id_that_revokes_them(fleet):
    secrets = [fleet.new_key("listed-first"), fleet.new_key("listed-second", "monitor")]
    listing = cli("keys", "list", env=fleet.env).stdout
    first, second = (line.split() for line in listing.splitlines() if "listed-" in line)
    assert (first[1:3], second[1:3]) == (["listed-first", "submit"], ["listed-second", "monitor"])
    assert not any(secret in listing for secret in secrets)
    assert cli("keys", "revoke", first[0], env=fleet.env).returncode == 0
    assert [fleet.http_as(secret).get("/metrics").status_code for secret in secrets] == [401, 200]
