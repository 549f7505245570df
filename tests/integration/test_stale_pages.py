"""Reviewers and a lead at work on one item, each from a page that another has made stale."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import enter, rows
from tests.support.suites import GATE, panel, suite


@pytest.fixture
def lead(fleet, request):
    return fleet.tenant("lead", "lead", request.node.name[5:45])


@pytest.fixture
def reviewer(fleet, new_page, request):
    return lambda name, path: enter(new_page(), fleet, fleet.new_key(name, "reviewer", request.node.name[5:45]), path)


def exported(lead):
    lines = "".join(lead.http.get(f"/labels/{part}.jsonl?suite=test").text for part in ("sample", "reviewed"))
    return [item["label"] for item in map(json.loads, lines.splitlines())]


def click(page, title):
    with page.expect_event("load"):
        page.get_by_role("button", name=re.compile(f"^{title}")).click()


def test_no_label_or_settlement_is_lost_unseen(fleet, lead, reviewer, new_page):
    job = lead.evaluate(suite(GATE), output="x").job_id
    one, other = (reviewer(name, f"/review?suite=test&job={job}") for name in ("one", "other"))
    click(one, "Pass")
    click(other, "Fail")
    expect(other.locator("#saved")).to_contain_text("it is disputed")
    assert exported(lead) == []

    def post(page, title):
        """Returns the status of the form's answer."""
        with page.expect_response(lambda answer: answer.request.method == "POST") as answer:
            click(page, title)
        return answer.value.status

    boss = enter(new_page(), fleet, lead.key, f"/jobs/{job}")
    other.goto(f"{fleet.url}/jobs/{job}")
    changes_mind = reviewer("other", f"/jobs/{job}")
    boss.get_by_label("Why it is settled so").fill("too curt")
    assert post(boss, "Settle as fail") == 303
    for page, title in [(one, "Undo"), (other, "Settle as pass"), (changes_mind, "Pass")]:
        assert post(page, title) == 409
        expect(page.locator("#labels")).to_contain_text("lead settled it as fail: too curt")
        assert exported(lead) == [0]
    assert post(changes_mind, "Pass") == 303
    assert exported(lead) == [0]
    assert len(rows(lead.http.get("/labels?q=curt").text, "<table")) == 1

    click(changes_mind, "Fail")
    one.goto(f"{fleet.url}/jobs/{job}")
    other.goto(f"{fleet.url}/jobs/{job}")
    click(one, "Open the disagreement again")
    click(one, "Settle as pass")
    assert post(other, "Open the disagreement again") == 409
    assert exported(lead) == [1]


def test_a_double_click_undoes_one_label_and_shows_its_item(lead, reviewer):
    lead.summary(lead.submit_run(lead.store(suite(panel("alpha"))), [{"output": f"text {n}"} for n in range(3)]))
    page = reviewer("quick", "/review?suite=test")
    expect(page.locator("#criteria")).to_contain_text("Is the output sound?")
    click(page, "Pass")
    second = page.locator("#item pre").last.inner_text()
    click(page, "Fail")
    with page.expect_event("load"):
        page.get_by_role("button", name="Undo").dblclick()
    expect(page.locator("#item")).to_contain_text(second)
    assert exported(lead) == [1]


def test_a_label_stays_with_its_item_through_a_retry(lead):
    run = lead.submit_run(lead.store(suite(panel({"name": "j", "recorded": "vote"}))), [{"output": "x"}])
    lead.summary(run)
    (old,) = lead.http.get("/v1/jobs").json()["items"]
    lead.http.post(f"/jobs/{old['id']}/label", data={"label": 1})
    lead.http.post(f"/v1/runs/{run}/retry").raise_for_status()
    lead.summary(run)
    assert exported(lead) == [1]
    lead.http.post(f"/jobs/{old['id']}/label", data={"label": 0})
    assert exported(lead) == [0]
