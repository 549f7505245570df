"""A job's page says why, with the numbers."""

import threading

import pytest
from playwright.sync_api import expect

from tests.support.fleet import PATIENCE
from tests.support.model_server import as_the_item_says
from tests.support.pages import enter, rows, words
from tests.support.suites import GATE, panel, suite
from tiergate_config.suites.load import resolve_suite
from tiergate_models.scoring.calibrated import setup_hash

JUDGES = [{"name": name, "recorded": name} for name in "abc"]
SENIOR = {"judge": {"name": "senior", "recorded": "senior"}}


def page_of(fleet, document, **item):
    return fleet.http.get(f"/jobs/{fleet.evaluate(document, **item).job_id}").text


def unsure(score):
    return {"scores": {"sound": score}, "confidence": 0.55}


@pytest.mark.parametrize(
    ("votes", "because"),
    [
        ([0.9, None, None], "too few judges gave a usable vote: 1 of 3"),
        ([unsure(0.9)] * 3, "its confidence was 0.55, below 0.6"),
        ([0.95, 0.9, 0.1], "too far apart: by 0.85, where 0.3 is allowed"),
        ([0.72] * 3, "the score was close to the threshold: 0.72 against 0.7, which is within 0.05"),
    ],
)
def test_an_escalation_gives_its_value_and_its_limit(fleet, votes, because):
    page = page_of(fleet, suite(panel(*JUDGES, escalation=SENIOR)), senior=0.8, **dict(zip("abc", votes, strict=True)))
    assert because in words(page)
    assert 'It passed: "panel" scored 0.8 and needs 0.7.' in words(page)
    assert [row[:2] for row in rows(page, "The judges of")[3:]] == [
        ["senior escalation recorded", "0.80"],
        ["As counted", "0.80"],
    ]


def test_a_calibrated_score_is_called_a_fitted_probability_and_names_the_votes_that_count(fleet):
    document = suite(panel(*JUDGES, pass_threshold=0.5))
    plain = resolve_suite(document)
    fitted_on = {"file": "f", "items": 50, "data": "d", "setup": setup_hash(plain, plain.tiers[0])}
    level = {"intercept": -11.235, "weights": {"b": {"sound": 10}}, "threshold": 0.8}
    document["tiers"][0]["calibration"] = {"target": 0.9, "risk": 0.1, "fitted_on": fitted_on, "panel": level}
    said = words(page_of(fleet, document, a=0.95, b=0.95, c=0.95))
    assert "gives a fitted probability of 0.15 that a person would pass it, and needs 0.5" in said
    assert "Votes that count: b. No weight: a, c." in said


def test_a_failed_assertion_is_named_as_what_capped_the_score(fleet):
    forbidden = {"use": "regex", "pattern": "SECRET", "absent": True}
    verdict = fleet.evaluate(suite(panel(JUDGES[0], assertions=[forbidden])), a=0.95, output="a SECRET")
    cause = 'the assertion "regex" failed (output holds "SECRET"), which caps sound from 0.95 to 0.25'
    said = words(fleet.http.get(f"/jobs/{verdict.job_id}").text)
    assert cause in verdict.reason
    assert cause in said.partition("Action")[0]
    assert "expected no match for /SECRET/ actual SECRET" in said


def test_a_chat_reads_as_a_chat_and_a_long_text_can_be_read_to_its_end(fleet):
    call = {"id": "1", "function": {"name": "track", "arguments": '{"parcel": "A17"}'}}
    messages = [
        {"role": "user", "content": "Where is <i>it</i>?"},
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "1", "content": "Leeds"},
        {"role": "assistant", "content": "In Leeds."},
    ]
    said = words(page_of(fleet, suite(GATE), messages=messages, context="x" * 20_000 + "the very end"))
    assert 'User Where is <i>it</i>? Assistant Calls track { "parcel": "A17" } Result Leeds Assistant In Leeds.' in said
    assert "The other 12 characters the very end" in said
    assert "input: Where is <i>it</i>? output: In Leeds." in words(fleet.http.get("/jobs?q=the very end").text)


def test_a_replaced_job_links_to_its_replacement_and_all_of_its_attempts(fleet):
    fleet.summary(run := fleet.submit_run(fleet.store(suite(panel(JUDGES[0]))), [{"id": "voteless"}]))
    for _ in range(2):
        fleet.http.post(f"/v1/runs/{run}/retry")
        fleet.summary(run)
    latest, _, first = ids = [job["id"] for job in fleet.http.get("/v1/jobs?item_id=voteless").json()["items"]]
    assert f'<a href="/jobs/{latest}">its replacement' in fleet.http.get(f"/jobs/{first}").text
    assert [len(rows(fleet.http.get(f"/jobs/{job}").text, 'id="others"')) for job in ids] == [2, 2, 2]
    assert [job.id for job in fleet.client.correlation(first).jobs] == ids[::-1]


def test_a_page_that_refreshes_keeps_an_opened_check_open(fleet, alpha, new_page):
    release = threading.Event()
    alpha.script = lambda call: release.wait(PATIENCE) and as_the_item_says(call)
    job = fleet.client.submit(fleet.store(suite(GATE, panel("alpha"))), {"output": "x"})
    page = enter(new_page(), fleet, fleet.key, f"/jobs/{job.id}")
    page.get_by_text("not_empty").click()
    expect(page.locator("#verdict")).to_contain_text("running")
    release.set()
    expect(page.locator("#verdict h2")).to_contain_text("pass")
    expect(page.locator("#tier-1 details")).to_have_attribute("open", "")
    sections = page.eval_on_selector_all("main > section", "found => found.map((each) => each.id)")
    assert sections == ["verdict", "votes-1", "item", "tier-1", "tier-2", "labels"]


def test_the_reason_is_true_to_its_last_digit_and_names_a_critical_check_or_an_unscored_dimension(fleet):
    floored = panel(JUDGES[0], pass_threshold=0.3) | {"dimensions": {"sound": {"min": 0.5}}}
    assert "sound is 0.4999, below its floor of 0.5" in page_of(fleet, suite(floored), a=0.4999)
    assert "scored 0.6999, below 0.7" in fleet.evaluate(suite(panel(JUDGES[0])), a=0.6999).reason
    checks = [{"use": "not_empty"}, {"use": "length", "max": 1, "severity": "critical"}]
    gate = GATE | {"pass_threshold": 0.3, "checks": checks}
    assert 'It failed in tier "gate", on a critical check: length' in words(page_of(fleet, suite(gate), output="xx"))
    judges = [judge | {"dimensions": ["clear" if judge["name"] == "c" else "sound"]} for judge in JUDGES]
    split = suite(panel(*judges, dimensions=["sound", "clear"], escalation=SENIOR))
    assert "no judge gave a usable vote on clear" in page_of(fleet, split, a=0.9, b=0.9, senior=0.9)
