import pytest

import tiergate
from tests.support.chats import VENDORS, openai
from tests.support.suites import GATE, panel, suite

TOOLS = {"use": "tool_calls", "expected": {"from_field": "tools"}, "when": "tools", "severity": "critical"}
RANKING = {"use": "ranking", "relevant": {"from_field": "relevant"}, "metric": "mrr", "min": 0.5}
OWN_WHEN = """
import tiergate

@tiergate.check
def due(item, *, when):
    return when == "today"
"""


def rules(*checks, **tier):
    return {"name": "rules", "kind": "checks", "checks": list(checks), **tier}


def test_a_check_whose_when_does_not_hold_counts_for_nothing(fleet):
    document = suite(rules(TOOLS, {"use": "not_empty"}))
    off, on = (fleet.evaluate(document, messages=openai(), **fields) for fields in ({}, {"tools": ["clock"]}))
    assert off.outcome == "pass"
    assert off.needs_review is False
    assert off.tiers[0].checks[0].applies is False
    assert on.outcome == "fail"


def test_a_floor_whose_checks_are_off_is_off(fleet):
    checks = [TOOLS | {"dimension": "tools"}, {"use": "not_empty", "dimension": "text"}]
    verdict = fleet.evaluate(suite(rules(*checks, dimensions={"tools": {"min": 1}, "text": 1})), output="x")
    assert verdict.outcome == "pass"
    assert verdict.needs_review is False


def test_an_item_to_which_no_check_applies_has_not_passed(fleet):
    verdict = fleet.evaluate(suite(GATE, rules(TOOLS)), output="x")
    assert (verdict.outcome, verdict.tiers[1].status) == ("inconclusive", "skipped")


def test_a_when_that_is_no_expression_is_refused(fleet):
    with pytest.raises(tiergate.Refused, match=r"checks\[0\].when: .* is not a JMESPath"):
        fleet.store(suite(rules(TOOLS | {"when": "a b"})))


def test_a_plug_ins_own_when_goes_under_with(fleet, tmp_path):
    (tmp_path / "dates.py").write_text(OWN_WHEN)
    with pytest.raises(tiergate.Refused, match="give it under `with`"):
        fleet.store(suite(rules({"use": "due", "when": "today"}), plugins=[f"{tmp_path}/dates"]))
    checks = [{"use": "due", "with": {"when": "today"}}, {"use": "due", "when": "absent", "with": {"when": "never"}}]
    verdict = fleet.evaluate(suite(rules(*checks), plugins=[f"{tmp_path}/dates"]), output="x")
    assert [(check.passed, check.applies) for check in verdict.tiers[0].checks] == [(True, True), (None, False)]


@pytest.mark.parametrize(
    ("context", "output", "threshold", "outcome"),
    [("xa", "x", 1, "pass"), ("xya", "x", 1, "fail"), ("xa", "", 1, "fail"), ("xa", "x", 0.9, "fail")],
)
def test_a_ranking_that_reaches_its_min_passes_a_tier_that_asks_for_all(fleet, context, output, threshold, outcome):
    document = suite(rules(RANKING, {"use": "not_empty"}, pass_threshold=threshold))
    assert fleet.evaluate(document, context=list(context), relevant=["a"], output=output).outcome == outcome


@pytest.mark.parametrize("vendor", VENDORS)
def test_a_run_of_chats_is_scored_turn_by_turn(fleet, alpha, vendor):
    rubrics = {"sound": {"reads": ["messages"], "each": "turn", "criterion": "Is the output sound?"}}
    messages = [*vendor([("clock", {})], answer="Fine."), *vendor(answer="alpha=0.2")]
    run = fleet.submit_run(fleet.store(suite(GATE, panel("alpha"), rubrics=rubrics)), [{"messages": messages}])
    fleet.summary(run)
    (job,) = fleet.http.get(f"/v1/runs/{run}/jobs").json()["items"]
    assert job["verdict"]["tiers"][1]["entry_scores"] == {"sound": [0.95, 0.2]}
    assert "Assistant calls clock: {}" in alpha.calls[0].prompt
