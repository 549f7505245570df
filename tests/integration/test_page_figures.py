"""What the pages find, count and show is what was judged."""

import html
import re

import httpx
import pytest

from tests.support.fleet import Fleet, eventually
from tests.support.pages import link, rows, signed_in, words
from tests.support.suites import GATE, panel, suite
from tiergate_console.items.files import ItemFile, ItemOptions
from tiergate_store.auth.sessions import open_session

RECORDED = panel({"name": "j", "recorded": "vote"})


@pytest.fixture
def team(fleet, request):
    return fleet.tenant(request.node.name[5:45], "lead")


def finished(team, document, items, **more):
    run = team.http.post("/v1/runs", json={"suite": team.store(document), "items": items, **more}).json()["id"]
    team.summary(run)
    return run


def test_a_search_reads_text_and_not_its_escapes_and_marks_the_match(team):
    outputs = {"curly": "It\u2019s so.\n\nEvery day.", "year": "x " * 400 + "Since 2019, never.", "asked": "No."}
    items = [{"id": name, "input": "Never?" * (name == "asked"), "output": text} for name, text in outputs.items()]
    run = finished(team, suite(GATE), items)
    for query, expected in {"2019": ["year"], "never": ["year", "asked"], "never&within=output": ["year"]}.items():
        page = team.http.get(f"/runs/{run}?q={query}").text
        assert [row[1].split()[0] for row in rows(page, "list jobs")] == expected
    assert "2019, <mark>never</mark>." in page


def test_a_chat_shows_the_answer_that_was_judged_and_each_result_beside_its_call(team):
    calls = [{"id": name, "type": "function", "function": {"name": name, "arguments": "{}"}} for name in ("up", "down")]
    messages = [
        {"role": "user", "content": "Which way?"},
        {"role": "assistant", "tool_calls": calls},
        *({"role": "tool", "tool_call_id": name, "content": f"{name} is free"} for name in ("down", "up")),
        {"role": "assistant", "content": "The older answer."},
    ]
    job = team.evaluate(suite(GATE), messages=messages, output="The judged answer.").job_id
    shown = words(re.sub("<details>.*?</details>", "", team.http.get(f"/jobs/{job}").text, flags=re.DOTALL))
    assert "Calls up Result up is free Calls down Result down is free Assistant The judged answer." in shown
    assert "older" not in shown


def test_slices_are_sorted_and_paged_and_a_count_leads_to_a_list_of_that_length(team):
    items = [{"output": "x" * (n != 104), "shop": f"s{n:03}", "vote": 1} for n in range(105)]
    run = finished(team, suite(GATE, RECORDED, slices=["shop"]), [*items, {"output": "x", "shop": "s000"}])
    team.http.post(f"/v1/runs/{run}/retry")
    team.summary(run)
    first = team.http.get("/slices?by=shop&sort=value").text
    rest = team.http.get(f"/slices{link(first, 'Next page')}").text
    assert [row[0] for page in (first, rest) for row in rows(page, "<table")] == [each["shop"] for each in items]
    assert rows(team.http.get("/slices?by=shop&sort=pass_rate").text, "<table")[0][0] == "s104"
    assert len(rows(team.http.get(link(first, "s000")).text, "list jobs")) == int(rows(first, "<table")[0][1]) == 2


def test_any_older_run_can_be_compared_with_by_its_name_or_id(team):
    old = finished(team, suite(GATE, name="older"), [{"id": "a", "output": "x"}], name="launch")
    new = finished(team, suite(GATE), [{"id": "a", "output": ""}])
    assert all("Now fail: 1" in team.http.get(f"/runs/{new}/compare?other={each}").text for each in ("launch", old[:8]))


def test_runs_and_live_traffic_have_their_own_rates_and_trends(team):
    judged = suite(RECORDED, name="both")
    for vote in (0.8, 0.9):
        finished(team, judged, [{"vote": vote}] * 2)
    team.evaluate(judged, vote=1), team.evaluate(judged, vote=0)
    page = team.http.get("/?suite=both").text
    assert {row[0]: row[2].split("%")[0] for row in rows(page, "<table")} == {
        "both runs": "100.0",
        "both single jobs": "50.0",
    }
    assert [row[0] for row in rows(team.http.get("/?source=single").text, "<table")] == ["both single jobs"]
    assert link(page, "Review") == "/review?suite=both"
    over_time, over_runs = team.http.get(link(page, "Trends")).text.split("From run to run")
    assert [set(re.findall(r": ([\d.]+)</title>", part)) for part in (over_time, over_runs)] == [
        {"0.5"},
        {"0.8", "0.9"},
    ]


def test_the_funnel_counts_the_jobs_that_a_budget_stopped(team):
    team.evaluate(suite(GATE | {"cost": 1}, RECORDED | {"cost": 5}, budget=2), output="x", vote=1)
    gate, stopped, last = rows(team.http.get("/").text, 'id="funnel"')
    assert (gate[2], stopped[0][:26], stopped[4], last[1]) == ("1", "Stopped before panel by a ", "1", "0")


def test_a_mistyped_filter_keeps_the_form_as_it_was_typed(team):
    answer = team.http.get("/jobs", params={"q": '"late" <b>', "since": "yesterdy"}, headers={"Accept": "text/html"})
    typed = re.findall(r'<input name="(\w+)" value="([^"]*)"', answer.text)
    assert (answer.status_code, "since:" in answer.text) == (400, True)
    assert {name: html.unescape(value) for name, value in typed} == {"q": '"late" <b>', "since": "yesterdy"}


def test_exports_can_be_run_again_with_repeats_and_twice_in_one_file(team, tmp_path):
    run = finished(team, suite(GATE), [{"id": "a", "output": text} for text in "xy"], repeats=2, total=2)
    texts = [team.http.get(f"/runs/{run}/items.jsonl").text, team.http.get("/jobs/items.jsonl").text * 2]
    for text in texts:
        (tmp_path / "again.jsonl").write_text(text)
        items = list(ItemFile(ItemOptions(tmp_path / "again.jsonl", None, {}), {}))
        assert (len({item.id for item in items}), {item.output for item in items}) == (len(items), {"x", "y"})


def test_signing_in_over_a_session_ends_it(fleet):
    browser = signed_in(fleet, fleet.key)
    token = browser.cookies["tiergate_session"]
    browser.post("/sign-in", data={"key": fleet.key})
    assert open_session(fleet.db, token) is None


def test_the_fleet_page_and_what_the_pages_do_while_the_database_is_away(tmp_path):
    with Fleet(tmp_path / "fleet", TIERGATE_LEASE=5) as fleet:
        watcher, worker = httpx.Client(base_url=fleet.url, follow_redirects=True), fleet.worker("control")
        assert watcher.post("/sign-in", data={"key": fleet.new_key("watcher", "monitor")}).url.path == "/fleet"
        name = eventually(fleet.workers)["control"].name
        worker.process.terminate()
        eventually(lambda: [name, "stopped"] in [row[:2] for row in rows(watcher.get("/fleet").text, "Gone")])

        browser = signed_in(fleet, fleet.key)
        cookies = dict(browser.cookies)
        assert link(browser.get("/").text, "Fleet") == "/fleet"
        fleet.parts["postgres"].kill()
        export = browser.get("/jobs/items.jsonl", headers={"Accept": "text/html"})
        assert (export.status_code, "data-reload" in export.text, "Try again" in export.text) == (503, False, True)
        browser.post("/sign-out")
        fleet.add(fleet.parts["postgres"]).wait_ready()
        eventually(lambda: httpx.get(f"{fleet.url}/runs", cookies=cookies).status_code == 303)
