"""What one submit key does, by mistake or not, stays its own affair."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta

import psutil
import pytest

from tests.support import hostile
from tests.support.commands import cli
from tests.support.fleet import clean_environment, eventually
from tests.support.suites import GATE, panel, suite
from tiergate_store.jobs.pruning import prune

ITEM = {"input": "q", "output": "a"}


@pytest.fixture
def tenant(fleet, request):
    return fleet.tenant(request.node.name[:60])


def remote(fleet, key):
    return clean_environment(TIERGATE_URL=fleet.url, TIERGATE_API_KEY=key)


def test_deep_evidence_is_kept_in_a_form_that_can_be_read_back(fleet, tenant):
    verdict = tenant.evaluate(hostile.DEEP_EVIDENCE, **ITEM)
    assert [tier.status for tier in verdict.tiers] == ["failed", "passed"]
    assert json.dumps(verdict.tiers[0].checks[0].evidence["offenders"]).replace('"', "") == hostile.NESTED
    assert [fleet.http.get(path).status_code for path in ("/v1/jobs", f"/jobs/{verdict.job_id}")] == [200, 200]


def test_a_verdicts_evidence_and_a_page_of_verdicts_are_bounded(fleet, tenant):
    checks = [{"use": "jmespath", "expression": "missing", "offenders": "output"}] * 100
    wordy = suite(GATE | {"name": "first", "required": False, "checks": checks}, GATE | {"checks": checks})
    run = tenant.submit_run(tenant.store(wordy), [{"id": n, "output": "x" * 40_000} for n in range(5)])
    tenant.summary(run)
    sizes = f"verdicts v SET characters = {12 << 20} FROM jobs WHERE id = job_id AND run_id = %(run)s"
    assert all(
        1 << 20 < size < 1.3 * (1 << 20)
        for size in fleet.db.values(f"UPDATE {sizes} RETURNING length(body::text)", {"run": run})
    )
    for path, ids in {f"/v1/runs/{run}/jobs": "01234", "/v1/jobs": "43210"}.items():
        first = tenant.http.get(path).json()
        rest = tenant.http.get(path, params={"cursor": first["next"]}).json()
        assert ["".join(job["item_id"] for job in page["items"]) for page in (first, rest)] == [ids[:3], ids[3:]]
        assert rest["next"] is None
    assert tenant.http.get(f"/runs/{run}").status_code == 200


def test_a_refusal_stays_short_whatever_it_quotes(tenant):
    many = [{f"key{n}.{m}": 1 for m in range(100)} for n in range(100)]
    answers = [
        tenant.http.post("/v1/runs", json={"suite": tenant.store(suite(panel("alpha"))), "items": many}),
        tenant.http.post("/v1/suites", json=suite(panel({"name": "r", "recorded": "!" * 5 + "?" * 500_000}))),
    ]
    assert [(each.status_code, len(each.content) < 5000) for each in answers] == [(422, True)] * 2


def waiting_after_its_gate(fleet, tenant, **terms):
    job = tenant.client.submit(tenant.store(suite(GATE, panel("unserved"))), ITEM, **terms)
    eventually(lambda: fleet.count("steps WHERE job_id = %(id)s AND kind = 'judges'", id=job.id))
    return job.id


def test_deep_evidence_that_was_stored_whole_still_opens(fleet, tenant):
    job = waiting_after_its_gate(fleet, tenant)
    body = f'{{"name": "gate", "status": "passed", "evidence": {hostile.NESTED}}}'
    fleet.db.run("UPDATE tier_results SET body = %(body)s WHERE job_id = %(id)s", {"id": job, "body": body})
    verdict = tenant.client.cancel(job).verdict
    assert (verdict.reason_code, verdict.tiers[0].status) == ("cancelled", "passed")


def test_an_overdue_job_whose_record_is_unreadable_is_ended_alone(fleet, tenant):
    bad, good = (waiting_after_its_gate(fleet, tenant) for _ in range(2))
    fleet.db.run("UPDATE tier_results SET body = '{}' WHERE job_id = %(id)s", {"id": bad})
    fleet.db.run("UPDATE steps SET deadline_at = now() WHERE job_id = ANY(%(ids)s)", {"ids": [bad, good]})
    bad, good = (tenant.client.wait(job) for job in (bad, good))
    assert bad.outcome == "inconclusive"
    assert bad.action == "block"
    assert bad.tiers == []
    assert "cannot be read" in bad.reason
    assert (good.reason_code, len(good.tiers)) == ("deadline", 2)
    fleet.db.run("DELETE FROM jobs WHERE id = %(id)s", {"id": bad.job_id})


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        ("kind = 'unheard of', lease_until = now()", "its steps cannot be sent: KeyError"),
        ("claim = 'dead', lease_until = now(), attempts = 7", "no worker could take up its next step"),
    ],
)
def test_a_job_that_cannot_go_on_is_ended(fleet, tenant, damage, reason):
    job = waiting_after_its_gate(fleet, tenant)
    fleet.db.run(f"UPDATE steps SET {damage} WHERE job_id = %(id)s AND kind = 'judges'", {"id": job})
    assert tenant.client.wait(job).reason == reason


def test_health_and_doctor_report_a_reconciler_that_makes_no_progress(fleet, tenant):
    with fleet.db.atomically() as held:
        held.run("LOCK TABLE steps")
        eventually(lambda: fleet.count("pg_stat_activity WHERE wait_event = 'relation'") >= 2)
        fleet.db.run("UPDATE duties SET due_at = now() - interval '1 second'")  # As it would be, three leases on.
        health = fleet.http.get("/health")
        done = cli("doctor", env=remote(fleet, tenant.key))
    assert health.status_code == 503
    assert "no progress with its sweeps" in health.json()["detail"]
    assert done.returncode == 1
    assert "no progress with feeding" in done.stdout
    eventually(lambda: fleet.http.get("/health").status_code == 200)


def test_an_endless_condition_is_its_tiers_error(tenant):
    verdict = tenant.evaluate(hostile.ENDLESS_CONDITION, **ITEM)
    assert verdict.outcome == "inconclusive"
    assert "more than 1,000,000 steps" in verdict.reason


def test_an_endless_reading_holds_neither_the_api_nor_a_judge(tenant, alpha):
    run = tenant.submit_run(tenant.store(hostile.ENDLESS_READING), [ITEM])
    assert (tenant.summary(run)["inconclusive"], alpha.calls) == (1, [])


def test_a_check_that_fills_memory_is_an_error(tenant):
    check = {"use": "jmespath", "expression": "join(output, context)"}
    verdict = tenant.evaluate(suite(GATE | {"checks": [check]}), output="x" * 100_000, context=[""] * 30_000)
    assert verdict.outcome == "inconclusive"
    assert "MemoryError" in verdict.reason


def test_endless_checks_leave_a_slot_for_other_names(fleet, tenant):
    reference = tenant.store(hostile.ENDLESS_CHECK)
    jobs = [tenant.client.submit(reference, hostile.ITEM) for _ in range(6)]
    eventually(lambda: fleet.count("steps WHERE claim IS NULL AND lease_until IS NOT NULL"))
    assert fleet.tenant("bystander").evaluate(suite(GATE), **ITEM).outcome == "pass"
    assert {tenant.client.cancel(job).verdict.reason_code for job in jobs} == {"cancelled"}


def test_an_endless_check_gives_way_on_the_cpu_and_its_process_is_not_used_again(fleet, tenant):
    def lowered():
        worker = psutil.Process(fleet.parts["control"].process.pid)
        with suppress(psutil.Error):
            return [child for child in worker.children() if child.nice() > worker.nice()]

    eventually(lambda: lowered() == [])  # An earlier test's cancelled checks take a moment to end.
    job = tenant.client.submit(tenant.store(suite(hostile.ENDLESS_CHECK["tiers"][0] | {"timeout": 3})), hostile.ITEM)
    assert eventually(lowered)
    assert "timed out" in tenant.client.wait(job).reason
    assert eventually(lambda: lowered() == [])


def test_the_operator_caps_the_timeouts_of_suites_that_no_admin_has_stored(fleet, tenant):
    slow = suite(hostile.ENDLESS_CHECK["tiers"][0] | {"timeout": 1}, name="capped")
    reference = tenant.store(slow)
    fleet.api("capping", TIERGATE_MAX_TIMEOUT="0.25")
    fleet.dismiss(fleet.parts["capping"])
    try:
        assert "timed out after 0.25 s" in tenant.client.evaluate(reference, hostile.ITEM).reason
        fleet.store(slow)
        assert "timed out after 1 s" in tenant.evaluate(slow, **hostile.ITEM).reason
    finally:
        fleet.db.run("UPDATE suite_versions SET max_timeout = 900 WHERE NOT trusted")


def test_a_panel_of_judges_with_long_names_votes(tenant):
    verdict = tenant.evaluate(hostile.LONG_NAMES, **ITEM)
    assert (verdict.outcome, len(verdict.tiers[0].votes)) == ("pass", 32)


def test_a_statement_that_can_never_succeed_is_no_outage(fleet, tenant):
    raising = "BEGIN RAISE program_limit_exceeded; END"
    fleet.db.run(f"CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS '{raising}'")
    fleet.db.run("CREATE TRIGGER refuse BEFORE INSERT ON votes FOR EACH ROW EXECUTE FUNCTION refuse()")
    try:
        verdict = tenant.evaluate(suite(panel({"name": "r", "recorded": "score"})), score=1)
    finally:
        fleet.db.run("DROP FUNCTION refuse CASCADE")
    assert (verdict.outcome, verdict.reason) == ("inconclusive", 'step "panel: r" broke: ProgramLimitExceeded')


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ({"description": "x" * (2 << 20)}, "more than 1,048,576 characters"),
        ({"flag_below": {f"f{n}": 0 for n in range(100_000)}}, "more than 100,000 values"),
        (
            {"tiers": [panel({"name": "r", "recorded": "r"}, dimensions=map(str, range(1001)))]},
            "more than 1,000 dimensions",
        ),
    ],
    ids=["text", "values", "dimensions"],
)
def test_a_very_large_suite_takes_an_admin_key(fleet, tenant, more, cause):
    refused = tenant.http.post("/v1/suites", json=suite(GATE) | more)
    assert refused.status_code == 422
    assert cause in refused.json()["detail"]
    assert fleet.http.post("/v1/suites", json=suite(GATE) | more).status_code == 200


def old_cancelled_run(fleet, tenant, items):
    run = tenant.submit_run(tenant.store(suite(panel("unserved"))), [ITEM] * items)
    tenant.http.post(f"/v1/runs/{run}/cancel")
    then = "SET created_at = now() - interval '400 days'"
    fleet.db.run(f"UPDATE runs {then} WHERE id = %(run)s", {"run": run})
    fleet.db.run(f"UPDATE verdicts {then} FROM jobs WHERE id = job_id AND run_id = %(run)s", {"run": run})
    return run


def waiting_for_locks(fleet):
    return fleet.count("pg_stat_activity WHERE wait_event IN ('transactionid', 'tuple')")


def test_prune_keeps_a_run_whose_retry_is_being_accepted(fleet, tenant):
    run = old_cancelled_run(fleet, tenant, 3)
    with ThreadPoolExecutor(2) as pool, fleet.db.atomically() as held:
        held.run("SELECT FROM jobs WHERE run_id = %(run)s FOR UPDATE", {"run": run})
        retried = pool.submit(tenant.http.post, f"/v1/runs/{run}/retry")
        eventually(lambda: waiting_for_locks(fleet) == 1)
        pruned = pool.submit(prune, fleet.db, timedelta(days=300))
        eventually(lambda: waiting_for_locks(fleet) == 2)
    assert (retried.result().status_code, pruned.result().runs) == (202, 0)
    assert tenant.http.post(f"/v1/runs/{run}/cancel").json()["summary"]["submitted"] == 3


def test_prune_keeps_a_job_that_is_being_labelled(fleet, tenant):
    run = {"run": old_cancelled_run(fleet, tenant, 1)}
    with ThreadPoolExecutor(1) as pool, fleet.db.atomically() as held:
        held.run(
            "INSERT INTO labels (job_id, label) SELECT id, 1 FROM jobs WHERE run_id = %(run)s",
            run,
        )
        pruned = pool.submit(prune, fleet.db, timedelta(days=300))
        eventually(lambda: waiting_for_locks(fleet))
    assert pruned.result().runs == 0
    assert len(fleet.db.run("DELETE FROM runs WHERE id = %(run)s RETURNING 1", run)) == 1


def metrics(fleet, key):
    return fleet.http_as(key).get("/metrics").text


def test_metrics_show_a_submit_key_only_its_teams_jobs_and_a_monitor_key_everything(fleet, tenant):
    tenant.evaluate(suite(panel("alpha"), name="mine"), **ITEM)
    fleet.tenant("neighbour").evaluate(suite(panel("beta"), name="theirs"), **ITEM)
    monitor = cli("keys", "create", "prometheus", "--role", "monitor", env=fleet.env).stdout.strip()
    marks = ['suite="mine"', 'tiergate_votes_total{model="alpha"} 1.0', 'suite="theirs"', "beta", 'queue="control"']
    assert [mark in metrics(fleet, tenant.key) for mark in marks] == [True, True, False, False, False]
    assert all(mark in metrics(fleet, monitor) for mark in (marks[0], *marks[2:]))
    watcher = fleet.http_as(monitor)
    assert [watcher.get(path).status_code for path in ("/v1/fleet", "/v1/suites", "/v1/jobs")] == [200, 403, 403]
    assert watcher.post("/v1/jobs", json={"suite": "plan", "item": ITEM}).status_code == 403
    assert "takes the key" in cli("doctor", env=remote(fleet, monitor)).stdout
