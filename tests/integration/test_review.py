"""Review by several people at once."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.support.pages import enter, rows, signed_in, words
from tests.support.suites import panel, suite
from tiergate_console.items.files import ItemFile, ItemOptions
from tiergate_store.review.assignments import Reviewer, assign
from tiergate_store.review.labelling import join_sample, set_label
from tiergate_store.review.labels import OwnLabel, labelled_items, labels_of


@pytest.fixture
def name(request):
    return request.node.name[5:45]


@pytest.fixture
def submit(fleet, name):
    """Runs so many items, of which the first `doubtful` need review, and returns their jobs' ids."""

    def run(count, doubtful):
        votes = [{"scores": {"sound": 0.875}, "confidence": 0.5 if n < doubtful else 1} for n in range(count)]
        items = [{"id": f"i{n}", "output": f"text {n}", "earlier": {"vote": vote}} for n, vote in enumerate(votes)]
        reference = fleet.store(suite(panel({"name": "j", "recorded": "earlier.vote"}), name=name))
        fleet.summary(run := fleet.submit_run(reference, items))
        return [job["id"] for job in fleet.http.get(f"/v1/runs/{run}/jobs").json()["items"]]

    return run


def exported(fleet, name):
    lines = "".join(fleet.http.get(f"/labels/{part}.jsonl?suite={name}").text for part in ("sample", "reviewed"))
    return [item["label"] for item in map(json.loads, lines.splitlines())]


def test_the_sample_takes_turns_with_doubtful_jobs_and_is_kept_apart(fleet, submit, name):
    everyone, drawn = sorted(submit(30, 10)), []
    for _ in range(8):
        drawn.append(turn := assign(fleet.db, Reviewer("one", None, name)))
        set_label(fleet.db, turn.job_id, OwnLabel("test", 1))
        if turn.sampled:
            join_sample(fleet.db, None, turn.job_id)
    assert [turn.sampled for turn in drawn] == [False, True] * 4
    sample, others = (list(labelled_items(fleet.db, None, name, sampled=sampled)) for sampled in (True, False))
    assert [item["id"] for item in sample] == everyone[: len(sample)]
    assert len(sample + others) == 8
    assert all(int(item["item_id"][1:]) < 10 for item in others)


def test_reviewers_who_come_at_once_get_different_jobs_even_under_one_key(fleet, submit, name):
    jobs, browsers = submit(5, 2), [signed_in(fleet, fleet.key) for _ in range(6)]

    def handed(browser):
        page = browser.get(f"/review?suite={name}").text
        return found[1] if (found := re.search(r"/jobs/(\w+)/skip", page)) else words(page)

    with ThreadPoolExecutor(6) as pool:
        first, again = (list(pool.map(handed, browsers)) for _ in range(2))
    (idle,) = (number for number, each in enumerate(first) if each not in jobs)
    assert "Other reviewers have 5 in hand" in again.pop(idle)
    assert first.pop(idle) not in jobs
    assert sorted(first) == sorted(jobs)
    assert again == first
    fleet.db.run("UPDATE handouts SET until = now()")
    assert handed(browsers[idle]) in jobs


def test_each_label_is_kept_and_a_disagreement_counts_nowhere_until_it_is_settled(fleet, submit, name):
    (job,) = submit(1, 1)
    first, second = (fleet.http_as(fleet.new_key(who, "admin")) for who in ("first reviewer", "second reviewer"))
    first.post(f"/jobs/{job}/label", data={"label": 1, "note": "Évidemment reads <b>well</b>"})
    assert exported(fleet, name) == [1]
    second.post(f"/jobs/{job}/label", data={"label": 0})
    said = words(fleet.http.get(f"/jobs/{job}").text)
    assert (
        "first reviewer labelled it pass: Évidemment reads <b>well</b> second reviewer labelled it fail"
        " The reviewers disagree" in said
    )
    assert exported(fleet, name) == []
    searches = {"q=i0": 1, "q=READS": 1, "q=évidemment": 1, "q=nothing": 0}
    for query, found in {"state=disputed": 1, "state=settled": 0, **searches}.items():
        assert len(rows(fleet.http.get(f"/labels?suite={name}&{query}").text, "<table")) == found, query

    fleet.http.post(f"/jobs/{job}/label/settle", data={"label": 0, "note": "it is wrong"})
    assert second.post(f"/jobs/{job}/label/settle", data={"label": 1}).status_code == 409
    for _ in range(2):
        first.post(f"/jobs/{job}/label", data={"label": 1, "note": "still"})
    assert (exported(fleet, name), len(labels_of(fleet.db, job).own)) == ([0], 2)
    assert "admin settled it as fail: it is wrong" in words(fleet.http.get(f"/jobs/{job}").text)
    fleet.http.post(f"/jobs/{job}/label/settle", data={"reopen": 1})
    assert exported(fleet, name) == []
    second.post(f"/jobs/{job}/label/undo")
    assert exported(fleet, name) == [1]
    first.post(f"/jobs/{job}/label/undo")
    assert labels_of(fleet.db, job).own == [("first reviewer", 1, "Évidemment reads <b>well</b>")]
    first.post(f"/jobs/{job}/label/undo")
    assert labels_of(fleet.db, job) is None
    refused = [{"label": 2}, {"label": 1, "note": "x" * 2001}, {"label": 1, "note": "\0"}]
    assert [first.post(f"/jobs/{job}/label", data=form).status_code for form in refused] == [400] * 3


def press(page, key):
    with page.expect_event("load"):
        page.keyboard.press(key)


def test_a_reviewer_labels_undoes_goes_back_skips_and_exports(fleet, submit, name, new_page, tmp_path):
    submit(2, 2)
    page = enter(new_page(), fleet, fleet.new_key("keyboard", "admin"), f"/review?suite={name}")
    shown, text = page.locator("#item"), page.locator("#item pre").last.inner_text()
    expect(shown).not_to_contain_text("0.875")
    page.keyboard.press("n")
    page.keyboard.type("poor, so far")
    page.keyboard.press("Escape")
    press(page, "P")
    expect(page.locator("#saved")).to_contain_text(f"you labelled i{text[-1]} pass")
    expect(shown).not_to_contain_text(text)
    press(page, "u")
    expect(shown).to_contain_text(text)
    assert exported(fleet, name) == []

    press(page, "f")
    page.go_back()
    expect(shown).to_contain_text(re.compile(f"You labelled it fail.*{text}", re.DOTALL))
    expect(page.get_by_label("Note")).to_have_value("poor, so far")
    press(page, "s")
    press(page, "s")
    expect(page.get_by_text("You have skipped 1")).to_be_visible()
    expect(page.get_by_text("Nothing is left")).to_have_count(0)
    with page.expect_event("load"):
        page.get_by_role("button", name="Go back to the skipped ones").click()
    press(page, "p")
    expect(page.get_by_text("Nothing is left to label")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="The random sample").click()
    download.value.save_as(tmp_path / "sample.jsonl")
    items = ItemFile(ItemOptions(tmp_path / "sample.jsonl", None, {}), {})
    assert sorted((item.label, item.output == text) for item in items) == [(0, True), (1, False)]


def test_a_label_given_after_the_sign_in_expired_is_saved_by_signing_in_again(fleet, submit, name, new_page):
    submit(1, 1)
    page = enter(new_page(), fleet, key := fleet.new_key("latecomer", "admin"), f"/review?suite={name}")
    fleet.db.run("UPDATE sessions SET expires_at = now()")
    press(page, "f")
    for attempt in ("wrong", fleet.new_key("visitor"), key):
        expect(page.get_by_text("is not saved yet")).to_contain_text("fail")
        assert exported(fleet, name) == []
        page.get_by_label("API key").fill(attempt)
        with page.expect_event("load"):
            page.keyboard.press("Enter")
    expect(page.locator("#saved")).to_contain_text("you labelled i0 fail")
