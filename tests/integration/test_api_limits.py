import json
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest

from tests.support.commands import cli
from tests.support.fleet import PATIENCE, Fleet, eventually
from tests.support.model_server import as_the_item_says
from tests.support.suites import GATE, panel, suite


def test_an_idempotency_key_gives_one_job_and_refuses_another_body(fleet):
    body, key = {"suite": fleet.store(suite(GATE)), "item": {"a": 1, "b": 2}}, {"Idempotency-Key": "once"}
    with ThreadPoolExecutor(8) as pool:
        ids = set(pool.map(lambda _: fleet.http.post("/v1/jobs", json=body, headers=key).json()["id"], range(8)))
    assert {fleet.http.post("/v1/jobs", json=body | {"item": {"b": 2, "a": 1}}, headers=key).json()["id"]} == ids
    assert fleet.http.post("/v1/jobs", json=body | {"item": {}}, headers=key).status_code == 409
    assert fleet.http_as(fleet.new_key("other")).post("/v1/jobs", json=body, headers=key).json()["id"] not in ids
    run = {"suite": body["suite"], "items": [{}]}
    assert len({fleet.http.post("/v1/runs", json=run, headers=key).json()["id"] for _ in range(2)}) == 1


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ('{"suite": "plan", "items": [{"output": "' + "x" * (16 << 20) + '"}]}', 413, "16 MB"),
        ('{"suite": "plan", "items": [{"a": ' + "[" * 200 + "]" * 200 + "}]}", 422, "100 levels"),
        ("[" * 100_000, 422, "100 levels"),
        (json.dumps({"suite": "plan", "items": [{}] * 10_001}), 422, "10000"),
        ('{"suite": "plan", "items": [{"output": "\\ud800"}]}', 422, "items[0].output: holds half a surrogate"),
        ('{"suite": "plan", "items": [{"id": "a\\u0000"}]}', 422, "items[0].id"),
        ('{"suite": "plan", "itmes": []}', 422, "items: is required"),
        (json.dumps({"suite": "plan", "items": [{"output": [{}] * 1_000_000}]}), 422, "1,000,000 lists and objects"),
        (json.dumps(dict.fromkeys(range(100_001))), 422, "100,001 keys"),
        (b'{"suite": "\xff"}', 400, "not JSON"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_input_past_a_limit_is_refused_with_its_cause(fleet, body, status, cause):
    response = fleet.http.post("/v1/runs", content=body)
    assert response.status_code == status
    assert cause in response.json()["detail"]


def test_size_is_measured_in_utf8_and_brackets_in_text_are_text(fleet):
    assert (
        fleet.evaluate(suite(GATE), output="\N{CYRILLIC SMALL LETTER YA}" * 3_000_000 + '"[{' * 600_000).outcome
        == "pass"
    )


def test_nul_is_kept_and_nan_is_missing(fleet):
    checks = [{"use": "not_empty", "field": name} for name in ("nul", "nan", "huge")]
    body = {
        "suite": fleet.store(suite(GATE | {"checks": checks})),
        "item": {"nul": "\0", "nan": float("nan"), "huge": 0},
    }
    body = json.dumps(body).replace('"huge": 0', '"huge": 1e999')
    verdict = fleet.http.post("/v1/jobs?wait=60", content=body).json()["verdict"]
    assert [check["passed"] for check in verdict["tiers"][0]["checks"]] == [True, False, False]


def test_the_queue_limit_is_for_each_name_and_spares_repeats(fleet):
    url, stuck = fleet.api("limited", TIERGATE_MAX_OPEN_JOBS="2"), fleet.store(suite(panel("unserved"), deadline=30))
    body = {"suite": stuck, "item": {"output": "x"}}

    def post(key, idempotency, path="jobs", body=body):
        headers = {"Authorization": f"Bearer {key}", "Idempotency-Key": idempotency}
        return httpx.post(f"{url}/v1/{path}", json=body, headers=headers).status_code

    greedy, modest = fleet.new_key("greedy"), fleet.new_key("modest")
    assert [post(greedy, name) for name in "abca"] == [202, 202, 429, 202]
    assert (post(modest, "a"), post(modest, "b", "runs", {"suite": stuck, "items": [body["item"]] * 3})) == (202, 429)
    run = fleet.http_as(modest).post("/v1/runs", json={"suite": stuck, "items": [body["item"]] * 3}).json()["id"]
    fleet.http.post(f"/v1/runs/{run}/cancel")
    assert [post(key, "c", f"runs/{run}/retry", None) for key in (modest, fleet.key)] == [429, 429]
    fleet.dismiss(fleet.parts["limited"])


def test_a_revoked_key_is_refused_at_once(fleet):
    http = fleet.http_as(fleet.new_key("leaked"))
    assert http.get("/v1/suites").status_code == 200
    assert cli("keys", "revoke", "leaked", env=fleet.env).returncode == 0
    assert http.get("/v1/suites").status_code == 401


def test_listings_are_filtered_and_paged(fleet):
    http, gate = fleet.http_as(fleet.new_key("lister")), fleet.store(suite(GATE, name="listed"))
    for n in range(5):
        http.post("/v1/jobs?wait=60", json={"suite": gate, "item": {"id": n, "output": "x" * (n % 2)}})
    first = http.get("/v1/jobs", params={"outcome": "fail", "suite": "listed", "limit": 2}).json()
    rest = http.get("/v1/jobs", params={"outcome": "fail", "status": "done", "cursor": first["next"]}).json()
    assert ([job["item_id"] for job in first["items"] + rest["items"]], rest["next"]) == (["4", "2", "0"], None)


def test_single_jobs_go_ahead_of_a_run_without_starving_it(fleet, alpha):
    release = threading.Event()

    def script(call):
        """An instant model would outrun the feed, and the run would miss its turn."""
        release.wait(PATIENCE)
        eventually(lambda: "batch" in call.prompt or fleet.redis.llen("model.alpha|6"))
        return as_the_item_says(call)

    alpha.script = script
    reference = fleet.store(suite(panel("alpha")))
    run = fleet.submit_run(reference, [{"output": f"batch {n}"} for n in range(20)])
    eventually(lambda: fleet.count("steps WHERE queue = 'model.alpha'") == 20 and fleet.redis.llen("model.alpha|6"))
    for n in range(20):
        fleet.client.submit(reference, {"output": f"single {n}"})
    eventually(lambda: fleet.redis.llen("model.alpha") == 20)
    release.set()
    fleet.summary(run)
    assert 3 <= sum("batch" in call.prompt for call in alpha.calls[2:22]) <= 5


def test_waiting_callers_hold_no_thread_or_connection(fleet):
    job = fleet.client.submit(fleet.store(suite(panel("unserved"))), {"output": "x"})
    with ThreadPoolExecutor(100) as pool:  # More than the API has of either.
        waiting = [pool.submit(fleet.client.wait, job.id) for _ in range(100)]
        assert fleet.evaluate(suite(GATE), output="x").outcome == "pass"
        assert not any(each.done() for each in waiting)
        fleet.client.cancel(job)
        assert {each.result().reason_code for each in waiting} == {"cancelled"}


def test_schemathesis_finds_no_server_error(tmp_path):
    """It has a fleet of its own, since it erases whatever it finds. It may not revoke the key that it is using."""
    options = ["--checks=not_a_server_error", "--phases=coverage,fuzzing", "--max-examples=15", "--seed=1"]
    options += ["--request-timeout=60", "--exclude-path=/v1/keys/{key_id}"]
    # A long wait on a job that is really open would only slow this down.
    (tmp_path / "schemathesis.toml").write_text('[parameters]\n"query.wait" = 0\n')
    with Fleet(tmp_path / "fleet") as fleet:
        fleet.worker("control")
        fleet.summary(fleet.submit_run(fleet.store(suite(GATE)), [{"output": "x"}]))
        argv = [Path(sys.executable).with_name("schemathesis"), "run", f"{fleet.url}/openapi.json", *options]
        argv += ["-H", f"Authorization: Bearer {fleet.key}"]
        done = subprocess.run(argv, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-4000:]
