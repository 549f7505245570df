"""One caller neither learns of another's work nor gets in its way."""

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.commands import cli
from tests.support.suites import GATE, panel, suite


def with_key(tenant):
    return tenant.env | {"TIERGATE_API_KEY": tenant.key}


def scraped(http):
    families = text_string_to_metric_families(http.get("/metrics").text)
    counters = (family for family in families if family.type != "gauge")
    return {(each.name, *sorted(each.labels.values())): each.value for family in counters for each in family.samples}


def test_a_submit_keys_suite_does_not_count_as_the_operators_of_that_name(fleet):
    hook = fleet.http.post("/v1/hooks", json={"url": fleet.url, "on": ["pass", "fail"], "suite": "prod"}).json()["id"]
    fleet.http.put("/v1/suites/prod", json=suite(GATE, name="prod"))
    fleet.client.evaluate("prod", {"output": "x"}, tags={"model": "a"})
    tenant = fleet.tenant("namesake")
    tenant.client.evaluate(suite(GATE, name="prod", description="Mine"), {"output": ""}, tags={"model": "a"})

    def totals(http, name):
        found = (http.get("/v1/summary", params={"suite": name} | by).json()["items"] for by in ({}, {"by": "model"}))
        return [(each["passed"], each["failed"]) for (each,) in found]

    assert totals(fleet.http, "prod") == [(1, 0)] * 2
    assert totals(fleet.http, "prod (unofficial)") == totals(tenant.http, "prod") == [(0, 1)] * 2
    metrics = scraped(fleet.http)
    assert metrics["tiergate_verdicts_total", "fail", "prod", "single"] == 0
    assert metrics["tiergate_verdicts_total", "fail", "prod (unofficial)", "single"] == 1
    assert fleet.db.values("SELECT type FROM deliveries WHERE hook_id = %(hook)s", {"hook": hook}) == ["pass"]
    fleet.http.delete(f"/v1/hooks/{hook}")


def test_a_runs_name_means_the_callers_own(fleet):
    def start(caller):
        body = {"suite": fleet.store(suite(GATE)), "items": [{"output": "x"}], "name": "contested"}
        return caller.http.post("/v1/runs", json=body).json()["id"]

    def shown():
        return cli("runs", "show", "contested", env=fleet.env)

    first = start(fleet.tenant("first"))
    assert f"This is {first}, by first." in shown().stderr
    assert cli("runs", "cancel", "contested", env=fleet.env).returncode == 2
    start(fleet.tenant("second"))
    assert "give its id" in shown().stderr
    own = start(fleet)
    start(fleet.tenant("first"))
    fleet.summary(own)
    assert (
        fleet.http.get(f"/v1/runs/{own}/jobs").json()["items"][0]["id"]
        in cli("runs", "export", "contested", env=fleet.env).stdout
    )


def test_a_submit_key_can_run_a_suite_but_not_read_its_secrets(fleet, tmp_path):
    secrets = {"repo": "/sesame", "env": {"TOKEN": "sesame"}, "setup": ["login", "sesame"], "sandbox": False}
    tests = {"name": "tests", "kind": "command", "run": ["test", "sesame"]}
    judged = panel({"name": "j", "model": "alpha", "options": {"api_key": "sesame"}})
    fleet.http.put("/v1/suites/guarded", json=suite(GATE, tests, judged, name="guarded", **secrets))
    tenant = fleet.tenant("curious")
    assert "sesame" not in tenant.http.get("/v1/suites/guarded").text
    assert fleet.http.get("/v1/suites/guarded").text.count("sesame") == 5
    (tmp_path / "items.jsonl").write_text('{"output": "", "diff": "x"}')
    assert "output is empty" in cli("run", "guarded", tmp_path / "items.jsonl", env=with_key(tenant)).stdout


def test_a_submit_key_is_not_told_the_names_of_others_suites(fleet):
    fleet.tenant("owner").evaluate(suite(GATE, name="merger plans"), output="x")
    assert "merger plans" not in fleet.tenant("curious").http.get("/jobs?suite=merger").text


def test_a_revoked_keys_jobs_go_to_a_new_key_only_when_asked(fleet):
    fleet.tenant("leaver").evaluate(suite(GATE), output="x")
    cli("keys", "revoke", "leaver", env=fleet.env)
    refused = cli("keys", "create", "leaver", env=fleet.env)
    assert (refused.returncode, refused.stdout) == (2, "")
    heir = cli("keys", "create", "leaver", "--inherit", env=fleet.env).stdout.strip()
    assert len(fleet.http_as(heir).get("/v1/jobs").json()["items"]) == 1


def test_the_cache_confirms_no_guess_at_anothers_text(fleet):
    one, other = fleet.tenant("one"), fleet.tenant("other")
    votes = [each.evaluate(suite(panel("alpha")), output="a secret").tiers[0].votes[0] for each in (one, other, one)]
    assert [vote.cached for vote in votes] == [False, False, True]


def unknown(count):
    return {f"k{n}": 0 for n in range(count)}


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ({"item": {}} | unknown(1_000_000), "jobs[0]: has 1,000,001 keys"),
        ({"item": {"deep": [unknown(100_001)]}}, "jobs[0].item.deep[0]: has 100,001 keys"),
        ({"item": {}} | unknown(99_000), "jobs[0].k0: unknown key"),
        ({"item": {}, "tags": unknown(99_000)}, "jobs[0].tags: should have at most 16 tags"),
    ],
    ids=["entry", "item", "few enough to parse", "tags"],
)
def test_a_great_many_keys_get_a_few_errors(fleet, entry, said):
    answer = fleet.http.post("/v1/jobs/batch", json={"suite": "plan", "jobs": [entry]}).json()
    assert said in answer["detail"]
    assert len(answer["errors"]) <= 2


@pytest.mark.parametrize("path", ["/v1/jobs", "/v1/summary", "/v1/runs", "/jobs", "/jobs/items.jsonl"])
def test_a_misspelt_filter_is_refused(fleet, path):
    answer = fleet.http.get(path, params={"siute": "plan"})
    assert answer.status_code == (422 if "v1" in path else 400)
    assert "unknown query parameter; did you mean" in answer.text


def test_a_link_from_a_mail_program_still_opens(fleet):
    assert fleet.http.get("/jobs?utm_source=mail").status_code == 200


def test_extending_a_built_in_suite_does_not_replace_it(fleet, tmp_path):
    (tmp_path / "mine.yaml").write_text("extend: plan\nenabled: false\n")
    done = cli("suites", "add", tmp_path / "mine.yaml", env=fleet.env)
    assert 'would replace the built-in "plan"' in done.stderr
    assert "enabled" not in fleet.http.get("/v1/suites/plan").json()["content"]


def test_no_counter_falls_after_a_retry_or_pruning(fleet):
    tenant = fleet.tenant("scraped")
    reference = tenant.store(suite(panel({"name": "j", "recorded": "vote"}, cost=0.1)))
    run = tenant.submit_run(reference, [{"vote": 0.1}] * 10 + [{"vote": 0.7}, {}])
    tenant.summary(run)
    tenant.evaluate(suite(GATE), output="x")
    before = scraped(tenant.http)
    assert before["tiergate_tier_cost_total", "panel", "test"] == 1.2
    tenant.http.post(f"/v1/runs/{run}/retry")
    tenant.summary(run)
    retried = scraped(tenant.http)
    assert retried["tiergate_jobs_total", "inconclusive", "test"] == 2
    cli("prune", "--older-than=0s", env=fleet.env)
    assert (fleet.count("jobs WHERE owner = 'scraped'"), scraped(tenant.http)) == (0, retried)
