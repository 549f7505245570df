import json
import re
import threading

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.browser import chromium
from tests.support.fleet import PATIENCE, Fleet
from tests.support.model_server import Answer, as_the_item_says
from tests.support.suites import GATE, panel, suite
from tiergate_console.items.files import ItemFile, ItemOptions
from tiergate_store.keys import revoke_keys
from tiergate_store.labels import labelled_items, queue, set_label
from tiergate_store.sessions import open_session

PANEL = panel("alpha", "beta", escalation={"judge": {"name": "senior", "model": "large"}})
HOSTILE = "<script>alert(1)</script>"


def signed_in(fleet, key):
    browser = httpx.Client(base_url=fleet.url, timeout=PATIENCE)
    assert browser.post("/sign-in", data={"key": key}).status_code == 303
    return browser


def test_a_person_signs_in_watches_a_job_finish_labels_it_and_exports_it(fleet, alpha, tmp_path):
    release = threading.Event()
    alpha.script = lambda call: release.wait(PATIENCE) and as_the_item_says(call)
    job = fleet.client.submit(
        fleet.store(suite(GATE, PANEL, name="watched")), {"id": "w1", "output": f"alpha=0.1 {HOSTILE}"}
    )
    expect.set_options(timeout=PATIENCE * 1000)
    with chromium() as browser:
        page, complaints = browser.new_page(), []
        page.on("console", lambda message: complaints.append(message.text))
        page.on("dialog", complaints.append)
        page.goto(f"{fleet.url}/jobs/{job.id}")
        page.get_by_label("API key").fill(fleet.key)
        page.keyboard.press("Enter")
        expect(page.get_by_role("heading", name="gate: passed")).to_be_visible()
        expect(page.locator("#verdict")).to_contain_text("running")
        release.set()
        expect(page.locator("#verdict h2")).to_contain_text("pass")
        expect(page.get_by_text("the judges were too far apart")).to_be_visible()

        page.goto(f"{fleet.url}/review?suite=watched")
        expect(page.get_by_text(HOSTILE)).to_be_visible()
        page.keyboard.press("f")
        expect(page.get_by_text("Nothing is left to label")).to_be_visible()
        with page.expect_download() as download:
            page.get_by_role("link", name="The random sample").click()
        download.value.save_as(tmp_path / "sample.jsonl")
    (item,) = ItemFile(ItemOptions(tmp_path / "sample.jsonl", None, {}), {})
    assert (item.label, item["item_id"], item.output, complaints) == (0, "w1", f"alpha=0.1 {HOSTILE}", [])
    assert fleet.client.wait(job).outcome == "pass"


def test_every_page_works_when_empty(tmp_path):
    with Fleet(tmp_path / "fleet") as empty:
        pages = [empty.http.get(path) for path in ("/", "/?days=1", "/runs", "/jobs", "/judges", "/review")]
        assert [page.status_code for page in pages] == [200] * 6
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
        assert (text in page, HOSTILE in page) == (True, False), path
    for query, count in {"outcome=pass": 2, "tier=gate": 1, "trigger=disagreement": 1, "outcome=&tier=": 3}.items():
        assert fleet.http.get(f"/runs/{run}?{query}").text.count('href="/jobs/') == count
    assert '"\'=cmd()"' in fleet.http.get(f"/runs/{run}/export.csv").text
    assert len(fleet.http.get(f"/runs/{run}/export.jsonl").text.splitlines()) == 3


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
    assert (entry.headers["location"], key in cookie) == ("/", False)
    assert all(flag in cookie for flag in ("HttpOnly", "SameSite=lax", "Secure"))
    assert httpx.post(f"{fleet.url}/sign-in", data={"key": "wrong"}).status_code == 401

    browser = httpx.Client(base_url=fleet.url, follow_redirects=True)
    csrf = re.search(r'name="csrf" value="(\w+)"', browser.get(f"/sign-in?token={open_session(fleet.db, key)}").text)[1]
    tries = [({}, {}), ({"csrf": csrf}, {"Sec-Fetch-Site": "cross-site"}), ({"csrf": csrf}, {})]
    assert [
        browser.post(f"/jobs/{job}/label", data={"label": 1, **data}, headers=headers).status_code
        for data, headers in tries
    ] == [403, 403, 200]
    revoke_keys(fleet.db, "reviewer")
    assert browser.get("/").url.path == "/sign-in"


def test_the_sample_takes_turns_with_doubtful_jobs_and_is_kept_apart(fleet):
    reference = fleet.store(suite(panel({"name": "j", "recorded": "vote"}), name="sampled"))
    votes = [{"scores": {"sound": 1}, "confidence": 0.5 if n < 10 else 1} for n in range(30)]
    fleet.summary(run := fleet.submit_run(reference, [{"id": n, "vote": vote} for n, vote in enumerate(votes)]))
    drawn = []
    for _ in range(8):
        drawn.append(turn := queue(fleet.db, "sampled"))
        set_label(fleet.db, turn.job_id, "sampled", 1, "test", sampled=turn.sampled)
    assert [turn.sampled for turn in drawn] == [False, True] * 4
    sample, others = (list(labelled_items(fleet.db, "sampled", sampled=sampled)) for sampled in (True, False))
    everyone = sorted(job["id"] for job in fleet.http.get(f"/v1/runs/{run}/jobs").json()["items"])
    assert [item["id"] for item in sample] == everyone[: len(sample)]
    assert (len(sample + others), all(int(item["item_id"]) < 10 for item in others)) == (8, True)
