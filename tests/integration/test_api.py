import httpx
import pytest

import tiergate
from tests.support.suites import GATE, panel, suite


@pytest.fixture
def gate(fleet):
    return fleet.store(suite(GATE))


def test_only_health_is_open_without_a_key(fleet):
    assert httpx.get(f"{fleet.url}/health").json() == {"status": "ok"}
    for response in (httpx.get(f"{fleet.url}/v1/suites"), fleet.http_as("wrong").post("/v1/jobs", content="{")):
        assert (response.status_code, response.headers["content-type"]) == (401, "application/problem+json")


def test_a_job_is_202_until_it_is_done_and_200_then(fleet, gate):
    body = {"suite": gate, "item": {"output": "x"}}
    accepted = fleet.http.post("/v1/jobs", json=body)
    assert (accepted.status_code, accepted.json()["status"], accepted.json()["verdict"]) == (202, "queued", None)
    assert fleet.http.get(accepted.headers["location"], params={"wait": 60}).json()["status"] == "done"
    done = fleet.http.post("/v1/jobs?wait=60", json=body)
    assert (done.status_code, done.json()["verdict"]["outcome"]) == (200, "pass")


def test_a_job_pins_the_version_that_its_name_had(fleet):
    first = fleet.http.put("/v1/suites/moving", json=suite(GATE, name="moving")).json()["version"]
    fleet.store(suite(GATE | {"cost": 1}, name="moving"))
    assert fleet.client.evaluate("moving", {"output": "x"}).suite_version == first
    second = fleet.http.put("/v1/suites/moving", json=suite(GATE | {"cost": 1}, name="moving")).json()["version"]
    assert [fleet.client.evaluate(name, {}).total_cost for name in ("moving", f"moving@{first}")] == [1, 0]
    assert {"name": "moving", "version": second, "built_in": False} in fleet.http.get("/v1/suites").json()["items"]
    with pytest.raises(tiergate.Refused, match='did you mean "moving"'):
        fleet.client.submit("movin", {})


def test_a_submit_key_may_store_a_plain_suite_but_neither_name_it_nor_run_code(fleet):
    http = fleet.http_as(fleet.new_key("ci"))
    assert http.post("/v1/suites", json=suite(GATE)).status_code == 200
    assert http.put("/v1/suites/test", json=suite(GATE)).status_code == 403
    assert http.post("/v1/suites", json=suite(GATE, plugins=["json"])).status_code == 403


def test_a_key_sees_only_the_jobs_of_its_name(fleet, gate):
    mine, rotated, theirs = (fleet.http_as(fleet.new_key(name)) for name in ("red", "red", "blue"))
    job = mine.post("/v1/jobs", json={"suite": gate, "item": {}}).json()["id"]
    run = mine.post("/v1/runs", json={"suite": gate, "items": [{}]}).json()["id"]
    for path in (f"/v1/jobs/{job}", f"/v1/runs/{run}", f"/v1/runs/{run}/jobs"):
        assert [http.get(path).status_code for http in (rotated, fleet.http, theirs)] == [200, 200, 404]
    assert [theirs.post(f"/v1/{path}/cancel").status_code for path in (f"jobs/{job}", f"runs/{run}")] == [404, 404]


def test_a_run_arrives_in_parts_and_is_listed_in_order(fleet, gate):
    items = [{"id": str(n), "output": "x" * (n % 2)} for n in range(5)]
    run = fleet.http.post("/v1/runs", json={"suite": gate, "items": items[:2], "total": 5}).json()["id"]
    parts = [{"items": items[3:], "offset": 3}, {"items": items[2:], "offset": 2}, {"items": items[2:], "offset": 2}]
    assert [fleet.http.post(f"/v1/runs/{run}/jobs", json=part).status_code for part in parts] == [409, 204, 204]
    summary = fleet.summary(run)
    assert (summary["done"], summary["passed"], summary["failed"]) == (5, 2, 3)
    first = fleet.http.get(f"/v1/runs/{run}/jobs", params={"limit": 3}).json()
    rest = fleet.http.get(f"/v1/runs/{run}/jobs", params={"cursor": first["next"]}).json()
    assert ([job["item_id"] for job in first["items"] + rest["items"]], rest["next"]) == (list("01234"), None)


def test_a_run_is_refused_only_if_no_item_has_a_field_that_a_rubric_reads(fleet):
    reference = fleet.store(suite(panel("alpha")))
    refused = fleet.http.post("/v1/runs", json={"suite": reference, "items": [{"outptu": "x"}, {}]})
    assert refused.status_code == 422
    assert 'reads "output", which no item has; did you mean "outptu"?' in refused.json()["detail"]
    summary = fleet.summary(fleet.submit_run(reference, [{}, {"output": "alpha=1"}]))
    assert (summary["scored"], summary["mean_score"], summary["inconclusive"]) == (1, 1, 1)


def test_an_invalid_suite_is_refused_with_the_place_of_each_problem(fleet):
    response = fleet.http.post("/v1/suites", json=suite(GATE | {"checks": [{"use": "nope"}]}))
    assert (response.status_code, response.json()["errors"][0]["loc"]) == (422, ["tiers", 0, "checks", 0, "use"])


def test_a_cancelled_run_is_done_though_items_were_still_to_come(fleet, gate):
    run = fleet.http.post("/v1/runs", json={"suite": gate, "items": [{}], "total": 2}).json()["id"]
    cancelled = fleet.http.post(f"/v1/runs/{run}/cancel").json()
    assert (cancelled["status"], cancelled["summary"]["total"], cancelled["summary"]["done"]) == ("done", 2, 1)
    assert fleet.http.post(f"/v1/runs/{run}/jobs", json={"items": [{}], "offset": 1}).status_code == 409
