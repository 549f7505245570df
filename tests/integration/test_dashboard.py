import json
import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.fleet import Fleet
from tests.support.model_server import Answer, as_the_item_says
from tests.support.pages import enter, link, rows, signed_in, words
from tests.support.suites import GATE, panel, suite
from tiergate_store.auth.sessions import open_session

PANEL = panel("alpha", "beta", escalation={"judge": {"name": "senior", "model": "large"}})
HOSTILE = "<script>alert(1)</script>"


def test_every_page_works_when_empty(tmp_path):
    with Fleet(tmp_path / "fleet") as empty:
        pages = [empty.http.get(path) for path in ("/", "/?days=1", "/runs", "/jobs", "/judges", "/review", "/labels")]
        assert [page.status_code for page in pages] == [200] * 7
        assert all("default-src 'none'" in page.headers["content-security-policy"] for page in pages)
        assert [empty.http.get(path).status_code for path in ("/jobs/x", "/runs/x", "/?days=x", "/jobs/%00")] == [
            404,
            404,
            400,
            400,
        ]


@pytest.fixture
def runs(fleet, alpha):
    finding = json.dumps({"reasoning": HOSTILE})
    alpha.script = lambda call: Answer(finding) if call.asks_for else as_the_item_says(call)
    reference = fleet.store(suite(GATE, PANEL, name="paged", critique="failing"))
    outputs = {HOSTILE: f"alpha=0.1 {HOSTILE}", "=cmd()": "", "fine": "fine"}
    ids = [
        fleet.submit_run(
            reference, [{"id": name, "output": text or filler, "label": 1} for name, text in outputs.items()]
        )
        for filler in ("x", "")
    ]
    for run in ids:
        fleet.summary(run)
    return ids


def test_pages_show_the_record_and_escape_it(fleet, runs):
    before, run = runs
    job = fleet.http.get(f"/v1/runs/{run}/jobs").json()["items"][0]
    expected = {
        "/?suite=paged": "model.alpha",
        "/runs": f"/runs/{run}",
        f"/runs/{run}": "2 passed, 1 failed",
        f"/runs/{run}/compare?before={before}": "Now fail: 1",
        f"/jobs/{job['id']}": "Its trust in the panel",
        f"/judges?version={job['suite_version']}": "Where alpha went wrong",
        "/jobs": job["id"],
    }
    for path, text in expected.items():
        page = fleet.http.get(path).text
        assert text in page, path
        assert HOSTILE not in page, path
    for query, count in {"outcome=pass": 2, "tier=gate": 1, "trigger=disagreement": 1, "outcome=&tier=": 3}.items():
        assert fleet.http.get(f"/runs/{run}?{query}").text.count('href="/jobs/') == count
    assert '"\'=cmd()"' in fleet.http.get(f"/runs/{run}/export.csv").text
    assert len(fleet.http.get(f"/runs/{run}/export.jsonl").text.splitlines()) == 3


def test_the_list_of_jobs_says_of_each_what_its_runs_page_says(fleet):
    own = fleet.tenant("two lists")
    judged = panel({"name": "j", "recorded": "vote"}, escalation={"judge": {"name": "senior", "recorded": "senior"}})
    items = [
        {"output": "x", "vote": 0.95},
        {"output": ""},
        {"output": "x", "vote": 0.69, "senior": 0.9},
        {"output": "x"},
    ]
    own.summary(run := own.submit_run(own.store(suite(GATE, judged)), items))
    listed, of_run = rows(own.http.get("/jobs").text, "list jobs"), rows(own.http.get(f"/runs/{run}").text, "list jobs")
    assert [[*row[:2], row[2].partition("UTC")[2].strip()] for row in reversed(listed)] == of_run
    assert [row[0].split()[0] for row in of_run] == ["pass", "fail", "pass", "inconclusive"]
    assert of_run[2][1] == "#3 output: x"
    assert of_run[2][2].startswith("escalated: ")


def test_the_list_of_runs_offers_the_suites_that_have_runs_however_it_is_filtered(fleet, runs):
    own = fleet.tenant("offered suites")
    own.evaluate(suite(GATE, name="single"), output="x")
    for name in ("b", "a", "b"):
        own.submit_run(own.store(suite(GATE, name=name)), [{"output": "x"}])
    for query, offered in {"": "a b", "suite=a": "a b", "q=zebra": "a b", "suite=single": "a b single"}.items():
        assert re.findall('<option value="([^"]+)"', own.http.get(f"/runs?{query}").text) == offered.split(), query


def test_runs_are_found_by_their_name_in_any_case_and_their_cost_is_rounded_as_the_apis_is(fleet):
    own = fleet.tenant("named runs")
    body = {"suite": own.store(suite(GATE | {"cost": 0.33335})), "items": [{"output": "x"}] * 7}
    run = own.http.post("/v1/runs", json=body | {"name": "Überprüfung (v1.2) a\\b 🐝"}).json()["id"]
    assert own.summary(run)["total_cost"] == 2.33345
    for text in ("überprüfung", "ÜBERPRÜFUNG (V1.", "a\\b 🐝", run[:8]):
        assert [row[4] for row in rows(own.http.get("/runs", params={"q": text}).text, "<table")] == ["2.3335"], text
    for text in ("v...", "***:v", "[", "é" * 256):
        assert "No run matches." in own.http.get("/runs", params={"q": text}).text, text


def test_a_submit_key_sees_neither_others_work_nor_labels_nor_the_fleet(fleet, runs):
    browser = signed_in(fleet, fleet.new_key("visitor"))
    job = fleet.http.get(f"/v1/runs/{runs[0]}/jobs").json()["items"][0]["id"]
    paths = [
        f"/jobs/{job}",
        f"/runs/{runs[0]}",
        f"/runs/{runs[0]}/export.csv",
        "/review",
        "/labels/sample.jsonl?suite=paged",
    ]
    assert [browser.get(path).status_code for path in paths] == [404, 404, 404, 403, 403]
    assert not any(
        word in browser.get(path).text for path in ("/", "/judges", "/jobs", "/runs") for word in ("paged", "Fleet")
    )


def test_sessions_are_guarded(fleet):
    job, key = fleet.evaluate(suite(GATE)).job_id, fleet.new_key("reviewer", "admin")
    entry = httpx.post(
        f"{fleet.url}/sign-in", data={"key": key, "next": "//elsewhere.invalid"}, headers={"X-Forwarded-Proto": "https"}
    )
    cookie = entry.headers["set-cookie"]
    assert entry.headers["location"] == "/"
    assert key not in cookie
    assert all(flag in cookie for flag in ("HttpOnly", "SameSite=lax", "Secure"))
    assert httpx.post(f"{fleet.url}/sign-in", data={"key": "wrong"}).status_code == 401

    browser = httpx.Client(base_url=fleet.url, follow_redirects=True)
    csrf = re.search(r'name="csrf" value="(\w+)"', browser.get(f"/sign-in?token={open_session(fleet.db, key)}").text)[1]
    tries = [({}, {}), ({"csrf": csrf}, {"Sec-Fetch-Site": "cross-site"}), ({"csrf": csrf}, {})]
    assert [
        browser.post(f"/jobs/{job}/label", data={"label": 1, **data}, headers=headers).status_code
        for data, headers in tries
    ] == [403, 403, 200]
    fleet.revoke("reviewer")
    assert browser.get("/").url.path == "/sign-in"


def test_signing_out_works_from_an_older_tab_and_a_proxys_login_does_not_hide_the_form(fleet):
    browser = signed_in(fleet, fleet.key)
    browser.post("/sign-in", data={"key": fleet.key})
    token = browser.cookies["tiergate_session"]
    assert browser.post("/sign-out", headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403
    assert browser.post("/sign-out", data={"csrf": "of the older tab"}).url.path == "/sign-in"
    assert open_session(fleet.db, token) is None
    assert "API key" in browser.get("/runs", auth=("proxy", "login")).text


def test_what_is_unknown_is_a_page_that_says_so_with_its_navigation(fleet):
    unknown = [
        "/nowhere",
        "/judges?version=abc",
        *(f"/{page}?suite=groundid" for page in ("", "jobs", "runs", "judges", "slices", "review", "labels")),
    ]
    for path in unknown:
        answer = fleet.http.get(path, headers={"Accept": "text/html"})
        assert answer.status_code == 404, path
        assert 'href="/runs"' in answer.text, path
    assert 'did you mean "grounded"' in words(answer.text)
    assert fleet.http.get("/nowhere").json()["status"] == 404


def test_lists_are_counted_and_can_be_paged_both_ways(fleet):
    own = fleet.tenant("pager")
    reference = own.store(suite(GATE))
    own.summary(run := own.submit_run(reference, [{"id": n, "output": "x"} for n in range(105)]))
    for _ in range(51):
        own.http.post("/v1/runs", json={"suite": reference, "items": [], "total": 1})
    for path, count in {"/jobs": "105 jobs", f"/runs/{run}": "105 jobs", "/runs": "52 runs"}.items():
        pages = [own.http.get(path).text]
        for title in ("Next page", "Next page", "Previous page", "Previous page"):
            pages.append(own.http.get(path + link(pages[-1], title)).text)
        listed = [rows(page, 'class="list') for page in pages]
        assert (listed[3:], len({str(row) for page in listed for row in page})) == (
            listed[1::-1],
            int(count.split()[0]),
        )
        assert (link(pages[2], "Next page"), link(pages[4], "Previous page")) == (None, None)
        assert all(count in page for page in pages)


def test_a_search_finds_ids_and_text_as_people_type_them(fleet):
    own = fleet.tenant("searcher")
    outputs = {
        "accent": "Un CAFÉ\nnoir",
        "marks": 'is 5% (or "a.b") \\ right?',
        "nul": "x\0y 東京 🙂",
        "json": '{"key": 1}',
    }
    items = [{"id": f"{'long-' * 20}{name}", "output": text} for name, text in outputs.items()]
    own.summary(own.submit_run(own.store(suite(GATE)), [*items, {"context": "é" * 200_000, "output": "last"}]))
    searches = {
        "café NOIR": ["accent"],
        '% (or "a.b") \\': ["marks"],
        "京 🙂": ["nul"],
        "key": ["json"],
        "long-nul": ["nul"],
    }
    for text, expected in (searches | {"output": [], "a_b": [], ".*": []}).items():
        found = rows(own.http.get("/jobs", params={"q": text}).text, 'class="list')
        assert [row[1].split()[0].rpartition("-")[2] for row in found] == expected, text
    assert rows(own.http.get("/jobs?q=last").text, 'class="list')[0][1].startswith("#5")


def test_a_run_refreshes_between_portions_and_keeps_the_choice_being_made(fleet, new_page):
    reference = fleet.store(suite(GATE, name="portions"))
    older, _ = (fleet.submit_run(reference, [{"output": "x"}]) for _ in range(2))
    run = fleet.http.post("/v1/runs", json={"suite": reference, "items": [{"output": "x"}], "total": 2}).json()["id"]
    fleet.summary(run)
    page = enter(new_page(), fleet, fleet.key, f"/runs/{run}")
    choice = page.get_by_label("The run to compare with")
    choice.select_option(older)
    choice.focus()
    fleet.http.post(f"/v1/runs/{run}/jobs", json={"items": [{"output": ""}], "offset": 1})
    expect(page.get_by_role("heading", name="2 of 2 done")).to_be_visible()
    expect(choice).to_have_value(older)
    expect(choice).to_be_focused()
    with page.expect_event("load"):
        page.get_by_label("Outcome").select_option("fail")
    page.go_back()
    expect(page.get_by_label("Outcome")).to_have_value("")


def test_long_names_push_nothing_off_a_narrow_screen(fleet, new_page):
    body = {
        "suite": fleet.store(suite(GATE, PANEL)),
        "name": "n" * 250,
        "items": [{"id": "i" * 250, "output": "o" * 900}],
    }
    fleet.summary(run := fleet.http.post("/v1/runs", json=body).json()["id"])
    page = enter(new_page(viewport={"width": 375, "height": 700}), fleet, fleet.key, "/runs")
    for path in ("/runs", "/jobs", f"/runs/{run}"):
        page.goto(fleet.url + path)
        widths = page.eval_on_selector_all(
            "html, section", "all => all.map((each) => each.scrollWidth - each.clientWidth)"
        )
        assert set(widths) == {0}, path
