"""Who may do what, route by route; and what a lead does for a team."""

import re

import httpx
import pytest
from fastapi.routing import iter_route_contexts

from tests.support.commands import cli
from tests.support.fleet import clean_environment
from tests.support.suites import GATE, suite
from tiergate_api.app import create_app
from tiergate_config.settings import read_settings
from tiergate_dashboard.site import with_dashboard
from tiergate_store.auth.permissions import Role

ALLOWED = {
    "nobody submit reviewer lead admin monitor": """
        GET /health, GET /openapi.json, GET /sign-in, POST /sign-out, GET /style.css,
        GET /dashboard.js, POST /sign-in""",
    "submit reviewer lead admin monitor": "GET /, GET /notices",
    "submit reviewer lead admin": """
        GET /v1/jobs, GET /v1/jobs/{job_id}, GET /v1/summary, GET /v1/spend, GET /v1/correlations/{correlation_id},
        GET /v1/runs, GET /v1/runs/{run_id}, GET /v1/runs/{run_id}/items, GET /v1/runs/{run_id}/gaps,
        GET /v1/runs/{run_id}/jobs, GET /v1/suites, GET /v1/suites/{name}, GET /v1/labels,
        POST /v1/jobs/{job_id}/labels, GET /jobs, GET /jobs/items.jsonl, GET /jobs/{job_id}, GET /traces, GET /runs,
        GET /runs/{run_id}, GET /runs/{run_id}/export.{form}, GET /runs/{run_id}/items.jsonl,
        GET /runs/{run_id}/compare, GET /trends, GET /judges, GET /rankings/{ranking_id}, GET /slices, GET /spend""",
    "submit lead admin": """
        POST /v1/jobs, POST /v1/jobs/batch, POST /v1/jobs/{job_id}/cancel, POST /v1/traces, POST /v1/runs,
        POST /v1/runs/{run_id}/jobs, POST /v1/runs/{run_id}/items, POST /v1/runs/{run_id}/retry,
        POST /v1/runs/{run_id}/resume, POST /v1/runs/{run_id}/cancel, POST /v1/suites, POST /v1/models,
        GET /v1/models, GET /v1/models/{model}/file""",
    "reviewer lead admin": """
        GET /review, POST /review/skipped, POST /jobs/{job_id}/skip, POST /jobs/{job_id}/label,
        POST /jobs/{job_id}/label/undo, POST /jobs/{job_id}/label/settle, GET /labels, GET /labels/{part}.jsonl""",
    "lead admin": """
        PUT /v1/suites/{name}, DELETE /v1/models/{model}, POST /v1/keys, GET /v1/keys, DELETE /v1/keys/{key_id},
        POST /v1/erasures, DELETE /v1/jobs/{job_id}, DELETE /v1/runs/{run_id}, PUT /v1/retention, GET /v1/retention,
        DELETE /v1/retention""",
    "submit lead admin monitor": "GET /metrics",
    "admin monitor": "GET /v1/fleet, GET /fleet",
    "admin": """
        POST /v1/hooks, GET /v1/hooks, DELETE /v1/hooks/{hook_id}, POST /v1/hooks/{hook_id}/test,
        PUT /v1/budgets/{team}, GET /v1/audit""",
}

# A body that the route refuses would never reach its check of the team.
BODIES = {
    "/v1/jobs/{job_id}/labels": {"label": 0},
    "/v1/runs/{run_id}/jobs": {"offset": 0, "items": [{"output": "mine"}]},
    "/v1/runs/{run_id}/items": {"items": [{"position": 0, "item": {"output": "mine"}}]},
}


@pytest.fixture
def routes(fleet, monkeypatch):
    """From the application's own table."""
    for name, value in fleet.settings.items():
        monkeypatch.setenv(name, value)
    app = with_dashboard(create_app(read_settings()))
    app.state.services.db.close()
    return [
        (method, each.path_format) for each in iter_route_contexts(app.routes) for method in each.methods - {"HEAD"}
    ]


def filled(path, **values):
    return re.sub(r"{(\w+)}", lambda name: ({"form": "csv", "part": "sample"} | values).get(name[1], "none"), path)


def test_each_route_and_page_lets_in_just_the_roles_that_are_listed_for_it(fleet, routes):
    callers = {role: fleet.http_as(fleet.new_key(f"any {role}", role)) for role in Role}
    callers["nobody"] = httpx.Client(base_url=fleet.url)

    def is_let_in(http, method, path):
        answer = http.request(method, filled(path), data={"key": fleet.key} if path == "/sign-in" else None)
        http.cookies.clear()
        assert answer.status_code < 500, path
        return answer.status_code not in (401, 403) and "/sign-in?" not in answer.headers.get("location", "")

    found = {" ".join(route): {who for who, http in callers.items() if is_let_in(http, *route)} for route in routes}
    assert found == {
        each.strip(): set(roles.split()) for roles, listed in ALLOWED.items() for each in listed.split(",")
    }


def test_no_route_gives_a_lead_anything_of_another_teams(fleet, routes):
    owner, nosy = fleet.tenant("private", "lead"), fleet.tenant("nosy", "lead")
    owner.http.put("/v1/suites/unspoken", json=suite(GATE, name="unspoken", slices=["output"])).raise_for_status()
    owner.summary(run := owner.submit_run("unspoken", [{"id": "unspoken", "output": "unspoken"}]))
    (job,) = owner.http.get("/v1/jobs").json()["items"]
    owner.http.post(f"/jobs/{job['id']}/label", data={"label": 1, "note": "unspoken"})
    (key,) = owner.http.get("/v1/keys").json()["items"]
    assert "· private" in fleet.http.get("/runs").text
    before = [owner.http.get(path).json() for path in ("/v1/jobs", "/v1/labels", "/v1/runs", "/v1/keys")]
    for method, path in routes:
        own = filled(path, job_id=job["id"], run_id=run, key_id=key["id"], name=job["suite_version"], team="private")
        body = {"json": BODIES.get(path, {})} if path.startswith("/v1") else {"data": {"label": 0}}
        answer = nosy.http.request(method, own, **body if method != "GET" else {})
        assert "unspoken" not in answer.text, path
        if re.search("{(job|run|key)_id}", path):
            assert answer.status_code != 422, f"{path} needs a body in BODIES"
            # Skipping a job only notes it on the reviewer's own desk.
            assert answer.status_code == (303 if path.endswith("/skip") else 404), path
    assert nosy.http.post("/v1/erasures", json={"tag": "output:unspoken"}).json()["jobs"] == 0
    assert nosy.http.post("/v1/erasures", json={"team": "private"}).status_code == 403
    assert [owner.http.get(path).json() for path in ("/v1/jobs", "/v1/labels", "/v1/runs", "/v1/keys")] == before


def test_two_teams_give_one_name_to_different_suites_and_neither_may_run_code(fleet):
    leads = [fleet.tenant(f"lead of {team}", "lead", team) for team in ("north", "south")]
    for lead, word in zip(leads, ("up", "down"), strict=True):
        own = suite(GATE | {"checks": [{"use": "contains", "value": word}]}, name="ours")
        lead.http.put("/v1/suites/ours", json=own).raise_for_status()
    services = [fleet.tenant(f"bot of {team}", team=team) for team in ("north", "south")]
    assert [each.client.evaluate("ours", {"output": "up"}).outcome for each in services] == ["pass", "fail"]
    assert [len(lead.http.get("/v1/jobs").json()["items"]) for lead in leads] == [1, 1]
    stranger = fleet.tenant("east").http
    assert "ours" not in stranger.get("/v1/suites").text + stranger.get("/v1/suites/our").text
    command = {"name": "tests", "kind": "command", "run": ["true"]}
    assert (
        leads[0]
        .http.put("/v1/suites/ours", json=suite(command, name="ours", repo="/srv/a.git", sandbox=False))
        .status_code
        == 403
    )


def test_a_lead_manages_its_reviewers_alone_and_an_admin_reads_who_did(fleet):
    lead, _ = fleet.tenant("head", "lead", "west"), fleet.new_key("west bot", team="west")
    reviewer = fleet.http_as(cli("keys", "create", "helper", "--role=reviewer", env=lead.env).stdout.strip())
    assert reviewer.get("/review").status_code == 200
    refused = [
        ["create", "second", "--role=lead"],
        ["create", "spy", "--role=reviewer", "--team=admin"],
        ["create", "admin", "--role=reviewer"],
        ["create", "helper", "--role=reviewer"],
        ["revoke", "west bot"],
        ["revoke", "admin"],
        ["budget", "west", "9"],
    ]
    assert [cli("keys", *words, env=lead.env).returncode for words in refused] == [2] * len(refused)
    assert 'did you mean "west"' in cli("keys", "create", "new", "--team=West", env=fleet.env).stderr
    assert cli("keys", "revoke", "helper", env=lead.env).returncode == 0
    assert reviewer.get("/review").status_code == 401
    lead.http.put("/v1/suites/named", json=suite(GATE, name="named"))
    hook = fleet.http.post("/v1/hooks", json={"url": "http://127.0.0.1:9/secret", "on": ["fail"], "owner": "west"})
    fleet.http.delete(f"/v1/hooks/{hook.json()['id']}")
    record = fleet.http.get("/v1/audit?team=west").json()["items"][::-1]
    assert [(each["actor"], each["action"].split()[-1]) for each in record] == [
        *(("head of west", thing) for thing in ("key", "key", "suite")),
        *[("admin", "hook")] * 2,
    ]
    printed = cli("audit", "--team=west", env=fleet.env).stdout
    assert ("revoked a key" in printed, "secret" in printed) == (True, False)


def test_keys_with_a_services_url_alone_asks_for_a_key(fleet):
    assert "TIERGATE_API_KEY" in cli("keys", "list", env=clean_environment(TIERGATE_URL=fleet.url)).stderr
