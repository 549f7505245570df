import csv
import json

import pytest
import yaml

from tests.support.commands import cli
from tests.support.metrics import samples
from tests.support.suites import GATE, suite

SLICED = suite(GATE | {"weight": 1}, name="sliced", slices=["customer", "meta.model"])


@pytest.fixture
def shop(fleet, request):
    """Six single jobs: acme's four, of which v2's two fail, and two of a customer whose name has a colon."""
    tenant = fleet.tenant(request.node.name[-50:])
    tenant.env = fleet.env | {"TIERGATE_API_KEY": tenant.key}
    for n, (customer, model) in enumerate([("acme", "v1"), ("acme", "v2")] * 2 + [("a:b", "v2")] * 2):
        item = {
            "id": n % 2,
            "customer": customer,
            "meta": {"model": model},
            "output": "x" * ((customer, model) != ("acme", "v2")),
        }
        tenant.client.evaluate(SLICED, item, tags={"build": n})
    return tenant


def builds(shop, query):
    return [job["tags"]["build"] for job in shop.http.get(f"/v1/jobs?{query}").raise_for_status().json()["items"]]


def test_tags_come_from_slices_and_from_the_caller_and_are_in_the_verdict(fleet):
    item = {"output": "x", "customer": 7.0, "meta": {"model": "m" * 300}}
    verdict = fleet.client.evaluate(SLICED, item, tags={"canary": True, "unset": None})
    assert verdict.tags == {"customer": "7", "meta.model": "m" * 256, "canary": "true"}
    (second,) = fleet.client.run(SLICED, [{"output": "x", "customer": "its own", "meta": 1}], tags={"customer": "sent"})
    assert second.tags == {"customer": "sent"}
    assert [fleet.http.get(f"/v1/jobs/{verdict.job_id}{query}").json()["item"] for query in ("", "?item=true")] == [
        None,
        item,
    ]


@pytest.mark.parametrize(
    "tags", [{"a:b": "x"}, {"a": "x" * 257}, {"a": ["x"]}, {"a": "\0"}, {str(n): "x" for n in range(17)}]
)
def test_tags_past_the_limits_are_refused(fleet, tags):
    answer = fleet.http.post("/v1/jobs", json={"suite": "plan", "item": {}, "tags": tags})
    assert answer.status_code == 422
    assert answer.json()["detail"].startswith("tags")


def test_listings_are_narrowed_by_tags_and_time(shop):
    assert builds(shop, "tag=customer:a:b") == ["5", "4"]
    assert builds(shop, "tag=meta.model:v2&tag=customer:acme&suite=sliced&since=1h") == ["3", "1"]
    assert builds(shop, "tag=meta.model:v2&outcome=pass&source=single") == ["5", "4"]
    first = shop.http.get("/v1/jobs?tag=customer:acme&limit=3").json()
    assert builds(shop, f"tag=customer:acme&cursor={first['next']}") == ["0"]
    moment = first["items"][1]["created_at"].replace("Z", "+00:00")
    assert [builds(shop, f"{name}={moment}") for name in ("since", "until")] == [["5", "4", "3", "2"], ["1", "0"]]
    assert {
        shop.http.get(f"/v1/jobs?{bad}").status_code
        for bad in ("tag=customer", "since=yesterday", "until=0001-01-01T00:00%2B05")
    } == {422}


def test_the_summary_gives_each_value_its_interval_and_a_key_only_its_own(shop, fleet):
    acme, other = shop.http.get("/v1/summary?suite=sliced&by=customer&since=7d").json()["items"]
    assert [(each["value"], each["passed"], each["failed"], each["inconclusive"]) for each in (acme, other)] == [
        ("acme", 2, 2, 0),
        ("a:b", 2, 0, 0),
    ]
    assert acme["pass_rate"] == pytest.approx({"value": 0.5, "low": 0.15, "high": 0.85}, abs=1e-3)
    assert [(each["value"], each["total"]) for each in shop.http.get("/v1/summary").json()["items"]] == [(None, 6)]
    assert shop.http.get("/v1/summary?by=customer&limit=1&cursor=1").json() == {"items": [other], "next": None}
    stranger = fleet.tenant("stranger").http
    for path in ("summary?by=customer", "summary", "jobs?tag=customer:acme&item=true"):
        assert stranger.get(f"/v1/{path}").json()["items"] == []
    assert "acme" not in stranger.get("/slices?by=customer").text + stranger.get("/jobs/items.jsonl").text


def test_the_cli_and_the_dashboard_show_the_same_slices(shop):
    printed = cli("summary", "--by", "meta.model", "--tag", "customer=acme", "--since", "1d", env=shop.env).stdout
    page = shop.http.get("/slices?by=meta.model&tag=customer:acme").text
    for figure in ("100.0% (34.2% to 100.0%)", "0.0% (0.0% to 65.8%)"):
        assert figure in printed and figure in page
    link = "/jobs?since=7d&amp;tag=customer%3Aacme&amp;tag=meta.model%3Av2&amp;counted=yes&amp;outcome=fail"
    assert link in page
    assert shop.http.get(link.replace("&amp;", "&")).text.count('<span class="fail">') == 2
    assert cli("jobs", "list", "--tag", "build:4", env=shop.env).stdout.count("customer:a:b") == 1


def test_failures_are_exported_and_run_again_although_their_ids_repeat(shop, tmp_path):
    exported = cli("jobs", "export", "--outcome", "fail", "--since", "1d", env=shop.env).stdout
    assert exported == shop.http.get("/jobs/items.jsonl?outcome=fail").text
    assert [json.loads(line)["exported_from"]["tags"]["build"] for line in exported.splitlines()] == ["3", "1"]
    (tmp_path / "failures.jsonl").write_text(exported)
    (tmp_path / "suite.yaml").write_text(yaml.safe_dump(SLICED))
    done = cli(
        "run", "suite.yaml", "failures.jsonl", "--tag", "why:=again", "--format", "csv", env=shop.env, cwd=tmp_path
    )
    rows = [(row["outcome"], row["tag:customer"], row["tag:why"]) for row in csv.DictReader(done.stdout.splitlines())]
    assert rows == [("fail", "acme", "'=again")] * 2
    by_sent, by_slip = (
        cli("run", "suite.yaml", "failures.jsonl", "--by", name, env=shop.env, cwd=tmp_path)
        for name in ("build", "custmer")
    )
    assert (by_sent.stdout.count("0.0% (0.0% to 79.3%)"), by_slip.returncode) == (4, 2)
    assert 'did you mean "customer"' in by_slip.stderr
    assert [
        len(shop.http.get(f"/v1/runs?{query}").json()["items"]) for query in ("tag=why:=again", "tag=why:x", "until=1h")
    ] == [1, 0, 0]


def test_a_run_is_summed_up_by_any_column_and_its_repeats_and_retries_count_once(fleet, tmp_path):
    check = {"use": "equals", "value": {"from_field": "reference"}}
    (tmp_path / "suite.yaml").write_text(yaml.safe_dump(suite(GATE | {"checks": [check]}, name="by column")))
    (tmp_path / "items.csv").write_text("Output,Reference,Topic\na,a,one\na,,two\n")
    done = cli(
        "run",
        "suite.yaml",
        "items.csv",
        "--by",
        "topic",
        "--repeat",
        3,
        "--name",
        "by topic",
        env=fleet.env,
        cwd=tmp_path,
    )
    assert "100.0% (20.7% to 100.0%)" in next(line for line in done.stdout.splitlines() if line.startswith("one"))
    cli("runs", "retry", "by topic", env=fleet.env)
    rows = fleet.http.get("/v1/summary?suite=by column&by=topic").json()["items"]
    assert [(row["value"], row["total"], row["inconclusive"]) for row in rows] == [("one", 3, 0), ("two", 3, 3)]


def test_metrics_tell_runs_from_single_jobs_and_hold_no_tag(fleet):
    document = SLICED | {"name": "sourced"}
    fleet.client.run(document, [{"output": "x", "customer": "a secret name"}, {"output": ""}])
    fleet.evaluate(document, output="x")
    found = samples(fleet)
    counts = [
        found["tiergate_verdicts_total", outcome, source, "sourced"]
        for source in ("run", "single")
        for outcome in ("pass", "fail")
    ]
    assert counts == [1, 1, 1, 0]
    assert "a secret name" not in str(found)
    assert [found["tiergate_score_bucket", bound, "run", "sourced"] for bound in ("0.0", "0.9", "1.0")] == [1, 1, 2]
