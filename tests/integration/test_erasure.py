"""Erasing work on request, and by its age."""

import json
import threading
from base64 import b64encode

import pytest

from tests.support.commands import cli
from tests.support.fleet import Fleet, eventually
from tests.support.model_server import Answer, ScriptedModels, as_the_item_says, opinion
from tests.support.pages import words
from tests.support.receivers import Receiver
from tests.support.suites import GATE, panel, suite
from tests.support.traces import export, rag

MARKER = "quokka7431"
QUOTING = {"name": "quoting", "kind": "checks", "required": False, "checks": [{"use": "equals", "value": "no"}]}
JUDGED = suite(
    QUOTING,
    panel("alpha", escalation={"judge": {"name": "senior", "model": "large"}}),
    name="marked",
    critique="failing",
    slices=["customer"],
)
# Every other table must be seen to hold the marker, and then not to.
HOLD_NO_TEXT_OF_ITEMS = """
    accounts alembic_version api_keys audit duties erased_positions handouts hooks pruned_totals rate_limits
    retention_rules sessions steps suite_names suite_users suite_versions teams trace_counts traces trained_models
    workers
"""


def quoting(call):
    """It fails the item, with too little confidence to decide alone, and quotes it."""
    answer = opinion(call, 0.45)
    return Answer(answer.text.replace("a quote", MARKER).replace("Scripted", MARKER), answer.chances, cut=answer.cut)


def tables_with(fleet, text):
    tables = fleet.db.values("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    spellings = f"{text}|{text.encode().hex()}"
    return {name: bool(fleet.count(f"{name} t WHERE t::text ~* %(text)s", text=spellings)) for name in tables}


def redis_has(fleet, text):
    """Celery wraps a message's body in Base64, which has three spellings of a word."""
    spellings = [text.encode(), *(b64encode(b" " * shift + text.encode())[4:-4] for shift in range(3))]
    fleet.redis.config_set("rdbcompression", "no")
    return any(each in key + (fleet.redis.dump(key) or b"") for key in fleet.redis.scan_iter() for each in spellings)


@pytest.fixture(scope="module")
def own_fleet(tmp_path_factory):
    """Its traces are held for long, and no other test's rows are in its tables."""
    server = ScriptedModels("alpha", "large")
    server.script = quoting
    with Fleet(tmp_path_factory.mktemp("erased"), TIERGATE_LEASE=5, TIERGATE_TRACE_WAIT=600) as fleet:
        fleet.worker("control")
        fleet.judge(server)
        yield fleet


@pytest.mark.parametrize("what", [f"--tag=customer:{MARKER}", "--team=TEAM"])
def test_a_marker_that_went_through_every_feature_is_nowhere_once_it_is_erased(own_fleet, what):
    fleet, team = own_fleet, what[2:5]
    lead, item = fleet.tenant(team, "lead"), {"id": MARKER, "output": f"Dear {MARKER}", "customer": MARKER}
    reference, bystander = lead.store(JUDGED), fleet.tenant(f"beside {team}")
    kept = bystander.evaluate(suite(GATE), output="other")
    with Receiver(fleet, ["fail", "run_done", "pass_rate_fell"], lambda message: 500, owner=team) as hook:
        single = lead.client.evaluate(reference, item, correlation_id=MARKER)
        body = {"suite": reference, "items": [item], "name": MARKER, "tags": {"customer": MARKER}}
        lead.summary(lead.http.post("/v1/runs", json=body).json()["id"])
        waiting = lead.client.submit(JUDGED | {"tiers": [QUOTING, panel("unserved")]}, item)
        lead.http.post(
            "/v1/traces", json=export(*rag(MARKER, customer=MARKER)), headers={"x-tiergate-suite": reference}
        )
        for label in (1, 0):
            reviewer = fleet.tenant(f"{team} reviewer {label}", "reviewer", team)
            reviewer.http.post(f"/jobs/{single.job_id}/label", data={"label": label, "note": MARKER})
        lead.http.post(f"/jobs/{single.job_id}/label/settle", data={"label": 1, "note": MARKER})
        lead.http.get("/review")
        eventually(lambda: hook.tried and fleet.count("steps WHERE job_id = %(id)s AND kind = 'judges'", id=waiting.id))
        eventually(lambda: tables_with(fleet, MARKER)["watches"])

        before = tables_with(fleet, MARKER)
        assert {name for name, holds in before.items() if not holds} == set(HOLD_NO_TEXT_OF_ITEMS.split())
        what = what.replace("TEAM", team)
        asked = cli("erase", what, env=lead.env)
        assert (asked.returncode, tables_with(fleet, MARKER)) == (2, before)
        assert "Would delete jobs: 3, runs: 1, votes: 4, labels: 2" in asked.stdout
        done = cli("erase", what, "--yes", env=lead.env)
        assert "Deleted jobs: 3, runs: 1, votes: 4, labels: 2" in done.stdout
        assert [name for name, holds in tables_with(fleet, MARKER).items() if holds] == []
    assert not redis_has(fleet, MARKER)
    assert bystander.client.wait(kept.job_id) == kept
    assert fleet.http.get(f"/v1/audit?team={team}").json()["items"][1]["action"] == "erased"


def test_a_run_stays_consistent_without_an_erased_item_and_its_copies_go_too(fleet, tmp_path):
    lead = fleet.tenant("eraser", "lead")
    (tmp_path / "suite.json").write_text(json.dumps(suite(GATE)))
    (tmp_path / "items.jsonl").write_text('{"output": "x"}\n{"output": ""}')
    cli("run", "suite.json", "items.jsonl", "--repeat=2", "--name=first", env=lead.env, cwd=tmp_path)
    cli("run", "suite.json", "run:first", env=lead.env, cwd=tmp_path)
    runs, metrics = lead.http.get("/v1/runs").json()["items"], lead.http.get("/metrics").text
    failed = lead.http.get(f"/v1/runs/{runs[1]['id']}/jobs?outcome=fail").json()["items"][0]["id"]
    copy = lead.http.get(f"/v1/runs/{runs[0]['id']}/jobs").json()["items"][0]["id"]
    assert lead.client.erase(job=copy, dry_run=True).originals == 1
    assert lead.client.erase(run=runs[1]["id"], dry_run=True).runs == 2
    found = lead.client.erase(job=failed)
    assert (found.jobs, found.copies) == (4, 3)
    for run in runs:
        now = lead.http.get(f"/v1/runs/{run['id']}").json()
        assert (now["status"], now["summary"]["failed"], now["summary"]["passed"]) == ("done", 0, 2)
        assert "2 of 2 done" in lead.http.get(f"/runs/{run['id']}").text
    totals = [
        [line for line in text.splitlines() if line.startswith("tiergate_verdicts_total")]
        for text in (metrics, lead.http.get("/metrics").text)
    ]
    assert totals[0] == totals[1] != []
    assert lead.http.delete(f"/v1/runs/{runs[0]['id']}").json()["runs"] == 1
    assert [run["id"] for run in lead.http.get("/v1/runs").json()["items"]] == [runs[1]["id"]]


def test_a_lead_erases_an_admins_copy_and_not_another_teams(fleet):
    lead, other = fleet.tenant("lender", "lead"), fleet.tenant("borrower")
    job = lead.evaluate(suite(GATE), output="x").job_id
    copies = [each.evaluate(suite(GATE), output="x", exported_from={"job_id": job}).job_id for each in (fleet, other)]
    assert lead.client.erase(job=job).teams == ["admin", "lender"]
    assert [fleet.http.get(f"/v1/jobs/{each}").status_code for each in copies] == [404, 200]
    assert fleet.http.get("/v1/audit?team=admin").json()["items"][0]["subject"] == f"its part of: job {job}"


def test_a_tag_that_is_given_twice_or_spelt_otherwise_erases_nothing_and_says_so(fleet):
    lead = fleet.tenant("speller", "lead")
    for customer in (7.0, "Zoe\u0308", "long" * 100):
        lead.evaluate(suite(GATE, slices=["customer"]), output="x", customer=customer)
    for tags in (["customer:7", "customer:8"], ["customer:7.0"], ["Customer:7"], ["customer:Zo\xeb"]):
        assert cli("erase", "--yes", *(f"--tag={tag}" for tag in tags), env=lead.env).returncode == 2
    assert lead.client.erase(tag=f"customer:{'long' * 100}").jobs == 1
    assert len(lead.http.get("/v1/jobs").json()["items"]) == 2


def test_a_lead_cannot_outlast_or_remove_an_admins_rule_for_its_team(fleet):
    lead = fleet.tenant("clinging", "lead")
    job = lead.evaluate(suite(GATE), output="x").job_id
    fleet.http.put("/v1/retention", json={"team": "clinging", "seconds": 3600}).raise_for_status()
    assert "after 1 hour, by an admin's rule" in cli("retention", "set", "365d", env=lead.env).stdout
    assert [lead.http.delete("/v1/retention").status_code for _ in range(2)] == [204, 404]
    lead.http.put("/v1/retention", json={"suite": "test", "seconds": 10**8}).raise_for_status()
    age(fleet, "clinging")
    eventually(lambda: lead.http.get(f"/v1/jobs/{job}").status_code == 404)


def test_a_job_that_is_erased_during_a_models_call_leaves_no_reply_behind(fleet, alpha):
    lead, go_on = fleet.tenant("hasty", "lead"), threading.Event()
    alpha.script = lambda call: go_on.wait() and as_the_item_says(call)
    job = lead.client.submit(suite(panel("alpha")), {"output": "in flight"})
    eventually(lambda: alpha.calls)
    assert lead.client.erase(job=job.id).jobs == 1
    go_on.set()
    assert fleet.evaluate(suite(panel("alpha")), output="the next one").outcome == "pass"
    eventually(lambda: all(call.ended for call in alpha.calls))
    assert (fleet.count("cached_replies WHERE owner = 'hasty'"), fleet.count("jobs WHERE owner = 'hasty'")) == (0, 0)


def age(fleet, team):
    fleet.db.run("UPDATE jobs SET created_at = now() - interval '9 days' WHERE owner = %(team)s", {"team": team})


def test_retention_deletes_a_teams_old_jobs_labelled_or_not_and_a_suites_own_rule_comes_first(fleet):
    lead, other = fleet.tenant("tidy", "lead"), fleet.tenant("hoarder")
    gone, longer, others = (
        who.evaluate(suite(GATE, name=name), output="x").job_id
        for who, name in [(lead, "a"), (lead, "b"), (other, "a")]
    )
    lead.http.post(f"/jobs/{gone}/label", data={"label": 1})
    age(fleet, "tidy"), age(fleet, "hoarder")
    recent = lead.evaluate(suite(GATE, name="a"), output="x").job_id
    assert "nothing is deleted" in cli("retention", "list", env=lead.env).stdout
    assert cli("retention", "set", "30d", "--suite=b", env=lead.env).returncode == 0
    assert cli("retention", "set", "7d", env=lead.env).returncode == 2
    assert cli("retention", "set", "7d", "--yes", env=lead.env).returncode == 0
    eventually(lambda: fleet.http.get(f"/v1/jobs/{gone}").status_code == 404)
    assert [fleet.http.get(f"/v1/jobs/{job}").status_code for job in (longer, others, recent)] == [200] * 3
    assert cli("retention", "remove", env=lead.env).returncode == 0
    assert cli("retention", "list", env=lead.env).stdout == "tidy, b: finished jobs are deleted after 30 days.\n"


def test_retention_can_drop_the_text_and_keep_the_figures(own_fleet):
    lead = own_fleet.tenant("counter", "lead")
    lead.summary(run := lead.submit_run(lead.store(JUDGED), [{"output": f"Dear {MARKER}"}]))
    (job,) = lead.http.get("/v1/jobs").json()["items"]
    lead.http.post(f"/jobs/{job['id']}/label", data={"label": 1, "note": MARKER})
    figures = lead.summary(run)
    age(own_fleet, "counter")
    lead.http.put("/v1/retention", json={"seconds": 86400, "keep_figures": True}).raise_for_status()
    eventually(lambda: not any(tables_with(own_fleet, MARKER).values()))
    assert lead.summary(run) == figures
    for command in (["runs", "export", run, "--items"], ["run", "plan", f"run:{run}"], ["runs", "retry", run]):
        assert "a retention rule has dropped" in cli(*command, env=lead.env).stderr
    page = words(lead.http.get(f"/jobs/{job['id']}").text)
    assert ("dropped its text" in page, "counter labelled it pass" in page) == (True, True)
    assert all(lead.http.get(path).status_code == 200 for path in ("/", "/jobs", "/judges", "/review", f"/runs/{run}"))
