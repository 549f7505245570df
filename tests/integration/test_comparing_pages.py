"""Comparing two runs, and exporting one."""

import csv
import json

import pytest

from tests.support.commands import cli
from tests.support.pages import link, rows, words
from tests.support.suites import GATE, panel, suite

SCORED = suite(panel({"name": "j", "recorded": "vote"}), name="shipped")


def items(count, vote, text):
    return [{"id": f"q{n}", "input": f"ask {n}", "output": f"{text} <b>{n}</b>", "vote": vote} for n in range(count)]


@pytest.fixture
def good(fleet):
    fleet.summary(run := fleet.submit_run(fleet.store(SCORED), items(30, 0.9, "good")))
    return run


def test_the_older_run_is_before_from_either_page_and_the_flips_stand_side_by_side(fleet, good):
    fleet.summary(bad := fleet.submit_run(fleet.store(SCORED), items(30, 0.2, "bad")))
    for here, other in [(good, bad), (bad, good)]:
        page = fleet.http.get(path := f"/runs/{here}/compare", params={"before": other}).text
        assert "Regression in pass rate" in page
        assert f"Before: {good[:8]}" in words(page)
    first = rows(page, 'id="flips"')
    assert first[0] == [
        "q0 now fail ask 0",
        'pass 0.90 good <b>0</b> It passed: "panel" scored 0.9 and needs 0.7.',
        'fail 0.20 bad <b>0</b> It failed: tier "panel" scored 0.2 and needs 0.7.',
    ]
    assert page.count('href="/jobs/') == 50
    assert "<b>" not in page
    second = fleet.http.get(path + link(page, "Next page")).text
    assert [row[0].split()[0] for row in first + rows(second, 'id="flips"')] == [f"q{n}" for n in range(30)]
    assert fleet.http.get(path + link(second, "Previous page")).text.count('href="/jobs/') == 50
    swapped = words(fleet.http.get(path + link(page, "Swap them")).text)
    assert f"Before: {bad[:8]}" in swapped
    assert "Now pass: 30" in swapped


def test_an_unfinished_run_is_never_called_free_of_regressions_and_its_exports_say_so(fleet, good, tmp_path):
    body = {"suite": fleet.store(SCORED), "items": items(16, 0.9, "good"), "total": 30}
    fleet.summary(run := fleet.http.post("/v1/runs", json=body).json()["id"])
    said = 'Too little is known to tell: the "after" run is unfinished (16 of 30 done).'
    assert said in words(fleet.http.get(f"/runs/{run}/compare?before={good}").text)
    (tmp_path / "part.jsonl").write_text(fleet.http.get(f"/runs/{run}/export.jsonl").text)
    for after in (run, tmp_path / "part.jsonl"):
        done = cli("compare", good, after, env=fleet.env)
        assert done.returncode == 3
        assert said in done.stdout
    table = fleet.http.get(f"/runs/{run}/export.csv")
    assert {row["unfinished"] for row in csv.DictReader(table.text.splitlines())} == {"16 of 30 done"}
    assert "-unfinished.csv" in table.headers["content-disposition"]
    assert "the run is unfinished" in cli("runs", "export", run, "--format=junit", env=fleet.env).stdout
    assert "unfinished" not in json.loads(fleet.http.get(f"/runs/{good}/export.jsonl").text.splitlines()[0])


def test_the_csv_has_all_that_a_verdict_is_sorted_by_and_each_items_row(fleet):
    gate = GATE | {"dimensions": {"form": 1}, "checks": [{"use": "not_empty", "dimension": "form"}]}
    doubted = SCORED["tiers"][0] | {"escalation": {"judge": {"name": "senior", "recorded": "vote"}}}
    reference = fleet.store(suite(gate, doubted, flag_below={"weak": 0.8}))
    run = fleet.http.post("/v1/runs", json={"suite": reference, "items": [], "total": 3}).json()["id"]
    fleet.http.post(f"/v1/runs/{run}/items", json={"items": [{"position": 2, "item": {"output": "x", "vote": 0.68}}]})
    fleet.summary(run)
    (row,) = csv.DictReader(fleet.http.get(f"/runs/{run}/export.csv").text.splitlines())
    expected = {
        "gate.form": "1.0",
        "trigger": "borderline",
        "flags": "weak",
        "action": "block",
        "partial": "False",
        "row": "3",
    }
    assert row.items() >= expected.items()


def test_a_cancelled_run_says_so_wherever_it_is_shown(fleet, good):
    body = {"suite": fleet.store(SCORED), "items": items(12, 0.9, "good"), "total": 30}
    fleet.summary(run := fleet.http.post("/v1/runs", json=body).json()["id"])
    assert "18 not submitted yet" in fleet.http.get(f"/runs/{run}").text
    fleet.http.post(f"/v1/runs/{run}/cancel")
    for path in (f"/runs?q={run}", f"/runs/{run}", f"/runs/{run}/compare?before={good}"):
        assert '<span class="tag">cancelled</span>' in fleet.http.get(path).text, path
    assert "(12 of 30 done, and cancelled)" in cli("compare", good, run, env=fleet.env).stdout


def test_an_item_that_has_become_flaky_shows_how_many_of_its_repeats_passed(fleet):
    runs = []
    for votes in ([0.9] * 3, [0.9, 0.1, 0.9]):
        body = {"suite": fleet.store(SCORED), "items": [{"id": "k", "vote": vote} for vote in votes], "repeats": 3}
        runs.append(fleet.http.post("/v1/runs", json=body).json()["id"])
        fleet.summary(runs[-1])
    ((_, before, after),) = rows(fleet.http.get(f"/runs/{runs[1]}/compare?before={runs[0]}").text, 'id="flips"')
    assert (before[:31], after[:31]) == ("pass 0.90 passed 3 of 3 repeats", "fail 0.10 passed 2 of 3 repeats")
