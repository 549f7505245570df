import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.model_server import opinion
from tiergate_config.suites.load import built_in_suites
from tiergate_console.stack.parts import free_port

AGENT = Path(__file__).parents[2] / "examples/research_agent/agent.py"
QUERY = {"input": "Why?", "context": ["useful", "junk one", "junk two"], "output": "Because."}


def leaning(server, yes):
    server.script = lambda call: opinion(call, yes(call.prompt))


@pytest.mark.parametrize("name", ["plan", "retrieval", "answer"])
def test_each_built_in_suite_can_disagree_and_escalate(fleet, beta, name):
    assert fleet.client.evaluate(name, QUERY).grade == "STRONG_PASS"
    beta.script = lambda call: opinion(call, 0.05 if call.model == "llama3.1:8b" else 0.9)
    escalation = fleet.client.evaluate(name, QUERY | {"input": "How?"}).tiers[1].escalation
    assert (escalation.trigger, escalation.vote.model, escalation.vote.error) == ("disagreement", "qwen3:30b", None)


def test_the_research_suites_have_five_roles_and_eleven_dimensions():
    panels = [built_in_suites()[name].tiers[1] for name in ("plan", "retrieval", "answer")]
    assert len({judge.name for panel in panels for judge in panel.judges}) == 5
    assert len({name for panel in panels for name in panel.dimensions}) == 11


def test_a_severe_retrieval_is_flagged_with_each_sources_score(fleet, beta):
    leaning(beta, lambda prompt: 0.1 if "junk" in prompt else 1)
    verdict = fleet.client.evaluate("retrieval", QUERY)
    assert (verdict.outcome, verdict.action, verdict.flags, verdict.score) == ("fail", "continue", ["severe"], 0.2)
    assert verdict.tiers[1].entry_scores == {"context_precision": [1, 0.1, 0.1]}
    assert verdict.feedback.issues[-1].issue == "Scripted reasoning. Weak entries: 2, 3."


def test_an_answer_is_a_major_failure_only_below_a_half(fleet, beta):
    leaning(beta, lambda prompt: 0.1 if "bad" in prompt else 0.62)
    assert [fleet.client.evaluate("answer", QUERY | {"output": text}).flags for text in ("bad", "so-so", "")] == [
        ["major_failure"],
        [],
        ["major_failure"],
    ]


def test_a_suite_extends_a_built_in_one(fleet, alpha):
    change = {
        "name": "panel",
        "pass_threshold": 0.99,
        "escalation": None,
        "judges": [{"name": "intent_analyst", "model": "alpha"}],
    }
    verdict = fleet.evaluate({"extend": "plan", "name": "mine", "tiers": [change]}, **QUERY)
    assert (verdict.suite, verdict.outcome, [vote.model for vote in verdict.tiers[1].votes]) == (
        "mine",
        "fail",
        ["alpha", "qwen3:14b"],
    )


def test_a_disabled_suite_records_its_jobs_as_skipped(fleet, beta):
    reference = fleet.store({"extend": "plan", "enabled": False, "on_inconclusive": "block"})
    verdict = fleet.client.submit(reference, QUERY).verdict
    assert (verdict.outcome, verdict.reason_code, verdict.action) == ("inconclusive", "disabled", "continue")
    assert [tier.status for tier in verdict.tiers] == ["skipped", "skipped"]
    assert (fleet.summary(fleet.submit_run(reference, [QUERY]))["inconclusive"], beta.calls) == (1, [])


def test_feedback_changes_its_mode_as_attempts_go(fleet, beta):
    leaning(beta, lambda prompt: float(prompt.partition("<output>\n")[2].split()[0]))
    drafts = iter(["0.62", "0.63", "0.3"])
    result = fleet.client.refine(
        "plan", {"input": "Why?", "output": "0.1"}, lambda item, _: item | {"output": next(drafts)}, 4
    )
    feedback = [attempt.verdict.feedback for attempt in result.attempts]
    assert [each.mode for each in feedback] == [
        "full_regeneration",
        "targeted_fix",
        "alternative_approach",
        "alternative_approach",
    ]
    assert "- query_coverage: Scripted reasoning. Fix: Do it differently." in feedback[0].text
    assert result.best.item["output"] == "0.63"
    together = fleet.client.correlation(result.attempts[0].verdict.job_id)
    assert ([job.verdict for job in together.jobs], together.score) == (
        [each.verdict for each in result.attempts],
        0.63,
    )


def test_the_stages_of_one_query_have_an_overall_score(fleet, beta):
    for name, score in [("plan", 0.8), ("retrieval", 1), ("answer", 0.9)]:
        leaning(beta, lambda _, score=score: score)
        fleet.client.evaluate(name, QUERY | {"input": name}, correlation_id="a/query?")
    together = fleet.client.correlation("a/query?")
    assert (together.stages, together.score) == ({"plan": 0.8, "retrieval": 1, "answer": 0.9}, 0.9)
    fleet.client.evaluate(
        fleet.store({"extend": "answer", "name": "extra"}), {"output": "x"}, correlation_id="a/query?"
    )
    assert fleet.client.correlation("a/query?").score is None
    assert fleet.http_as(fleet.new_key("stranger")).get("/v1/correlations/a%2Fquery%3F").status_code == 404


def test_the_example_agent_revises_its_plan_and_also_finishes_with_tiergate_stopped(fleet, beta):
    leaning(beta, lambda prompt: 0.1 if "jam" in prompt else 0.9)
    said = subprocess.check_output([sys.executable, AGENT, "plan"], env=fleet.env, text=True)
    assert "Attempt 2: pass" in said
    assert "adding boxes" in said
    stopped = fleet.env | {"TIERGATE_URL": f"http://127.0.0.1:{free_port()}"}
    said = subprocess.check_output([sys.executable, AGENT], env=stopped, text=True)
    assert "Attempt 1: inconclusive" in said
    assert "Answer:" in said


@pytest.mark.parametrize("name", ["answer", "retrieval", "grounded", "rag"])
def test_an_empty_retrieval_fails_with_no_model_call_and_counts_in_the_pass_rate(fleet, beta, name):
    summary = fleet.summary(fleet.submit_run(name, [QUERY | {"context": empty} for empty in ([], " ", [None])]))
    assert (summary["failed"], summary["inconclusive"], beta.calls) == (3, 0, [])
    assert "nothing was retrieved" in fleet.client.evaluate(name, QUERY | {"context": [""]}).reason
