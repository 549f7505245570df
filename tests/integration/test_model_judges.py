import json
import threading

import pytest

from tests.support.fleet import PATIENCE, eventually
from tests.support.model_server import Answer, as_the_item_says, opinion
from tests.support.suites import RUBRICS, panel, suite

REASONED = {"name": "j", "model": "alpha", "method": "reasoned"}
UNUSABLE = [
    ("logprobs", Answer("The output seems fine", {"The": 1})),
    ("logprobs", Answer("7", {"7": 0.9, "5": 0.1})),
    ("logprobs", Answer("NaN", {"NaN": 1})),
    ("reasoned", Answer('{"reasoning": "Fine.", "confidence": 0.9}')),
    ("reasoned", Answer('{"reasoning": "Fine.", "score": 7, "confidence": 0.9}')),
    ("reasoned", Answer('{"reasoning": "Fine.", "score": NaN, "confidence": 0.9}')),
    ("reasoned", Answer('{"reasoning": "Fine.", "score": true, "confidence": 0.9}')),
    ("reasoned", Answer('{"reasoning": "Fine.", "score": 5, "confidence": 72}')),
]


def only_vote(fleet, judge="alpha", dimensions=("clear",), **item):
    verdict = fleet.evaluate(suite(panel(judge, dimensions=dimensions)), **({"output": "x"} | item))
    return verdict.tiers[0].votes[0]


@pytest.mark.parametrize(("method", "answer"), UNUSABLE)
def test_an_unusable_reply_gets_one_more_try_then_the_fallback_then_an_error(fleet, alpha, beta, method, answer):
    judge = {"name": "j", "model": "alpha", "fallback": "beta", "method": method}
    alpha.play(answer)
    assert only_vote(fleet, judge).fallback is False
    assert len(alpha.calls) == 2

    alpha.play(answer, answer)
    vote = only_vote(fleet, judge, output="y")
    assert vote.error is None
    assert vote.model == "beta"
    assert vote.fallback is True
    assert vote.tokens == 300

    alpha.script = beta.script = lambda call: answer
    verdict = fleet.evaluate(suite(panel(judge, dimensions=["clear"])), output="z")
    assert (verdict.outcome, verdict.tiers[0].votes[0].scores) == ("inconclusive", {})
    assert verdict.reason.count("unusable reply") == 2
    assert (len(alpha.calls), len(beta.calls)) == (6, 3)


def test_passing_is_derived_from_the_score_and_not_from_the_judges_flag(fleet, alpha):
    alpha.play(Answer('{"reasoning": "Bad.", "pass": true, "score": 1, "confidence": 0.9}'))
    assert fleet.evaluate(suite(panel(REASONED, dimensions=["clear"])), output="x").outcome == "fail"


@pytest.mark.parametrize(
    ("judge", "text"),
    [("alpha", "<think>5</think>\n2"), (REASONED, '<think>{"score": 5, "confidence": 1}</think>{"score": 2}')],
)
def test_only_the_verdict_after_thinking_counts(fleet, alpha, judge, text):
    alpha.play(Answer(text, {"2": 1}))
    assert only_vote(fleet, judge).scores == {"clear": 0.25}


@pytest.mark.parametrize(("judge", "text"), [("alpha", "<think>"), (REASONED, '{"reasoning": "It is')])
def test_a_reply_cut_at_the_cap_is_tried_again_with_more_room(fleet, alpha, judge, text):
    alpha.play(Answer(text, {}, cut=True), Answer(text, {}, cut=True))
    assert only_vote(fleet, judge).error is None
    first, second, third = (call.body["options"]["num_predict"] for call in alpha.calls)
    assert first < second < third


def test_a_reply_that_is_always_cut_is_reported_as_cut(fleet, alpha):
    alpha.script = lambda call: Answer('{"reasoning": "It is', cut=True)
    assert only_vote(fleet, REASONED).error == "the reply was cut at the cap of 4096 tokens"


def test_without_token_probabilities_the_vote_says_that_it_is_self_reported(fleet, alpha):
    alpha.script = lambda call: Answer(opinion(call, 0.8).text)
    vote = only_vote(fleet)
    assert (vote.method, vote.scores, vote.confidence) == ("self_reported", {"clear": 1}, 0.9)


def test_a_reasoned_votes_confidence_comes_from_its_score_token(fleet, alpha):
    alpha.play(
        Answer('{"reasoning": "a \\"score\\": 1", "score": 4, "confidence": 0.1}', {"4": 0.5, "5": 0.3, "1": 0.2})
    )
    vote = only_vote(fleet, REASONED)
    assert (vote.method, vote.scores, vote.confidence) == ("reasoned", {"clear": 0.675}, 0.8)


def test_two_spellings_of_one_label_add(fleet, alpha):
    alpha.play(Answer("No", {"No": 0.4, "Yes": 0.35, " yes": 0.25}))
    assert only_vote(fleet, dimensions=["sound"]).scores == {"sound": 0.6}


def test_template_syntax_in_an_item_reaches_the_judge_unchanged(fleet, alpha):
    text = "{{x}} {# {plan} $& %s {0} \\1 \x00 <b>é"
    only_vote(fleet, output=text)
    assert f"<output>\n{text}\n</output>" in alpha.calls[0].prompt


def test_an_object_is_shown_as_json(fleet, alpha):
    output = {"b": None, "a": [True, "é"]}
    only_vote(fleet, output=output)
    assert json.dumps(output, ensure_ascii=False) in alpha.calls[0].prompt


def test_a_field_that_the_item_lacks_is_an_error_and_never_a_judged_blank(fleet, alpha):
    assert only_vote(fleet, output=None).error == 'the rubric "clear" reads "output", which the item lacks'
    assert 'reads "context"' in only_vote(fleet, dimensions=["faithfulness"], input="q", context=None).error
    assert alpha.calls == []


def test_the_label_is_never_shown_to_a_judge(fleet, alpha):
    whole = {"sound": RUBRICS["sound"] | {"reads": ["@"]}}
    fleet.evaluate(suite(panel("alpha"), rubrics=whole), output="<think>Hm.</think>x", label=1)
    assert '{"output": "x"}' in alpha.calls[0].prompt


def test_the_item_comes_first_so_that_every_question_shares_its_prefix(fleet, alpha):
    rubrics = {
        "one": {"reads": ["output", "context"], "criterion": "First?"},
        "two": {"reads": ["context", "output"], "criterion": "Second?"},
    }
    judges = [{"name": name, "model": "alpha", "role": f"You are {name}."} for name in ("kind", "strict")]
    fleet.evaluate(suite(panel(*judges, dimensions=rubrics), rubrics=rubrics), output="O", context=["A", "B"])
    prefix = "<context>\n- A\n- B\n</context>\n<output>\nO\n</output>\n\nYou are "
    assert [call.prompt.startswith(prefix) for call in alpha.calls] == [True] * 4
    assert {json.dumps(call.body["messages"][:-1]) for call in alpha.calls} == {
        json.dumps(alpha.calls[0].body["messages"][:-1])
    }


def test_requests_are_deterministic_and_never_truncated(fleet, alpha, beta):
    fleet.evaluate(suite(panel("alpha", {"name": "j", "model": "large", "options": {"seed": 1}})), output="x")
    assert alpha.calls[0].body["options"] == {"temperature": 0, "seed": 7, "num_predict": 1, "num_ctx": 2048}
    assert beta.calls[0].body["options"] == {"temperature": 0, "seed": 1, "num_predict": 1, "num_ctx": 4096}
    assert alpha.calls[0].body["truncate"] is False


@pytest.mark.parametrize(
    ("setting", "written"), [("failing", ["clear"]), ("always", ["sound", "clear"]), ("never", [])]
)
def test_critiques_are_written_where_the_suite_asks(fleet, alpha, setting, written):
    alpha.script = lambda call: opinion(call, 0.1 if "Muddled" in call.prompt else 0.9)
    verdict = fleet.evaluate(suite(panel("alpha", dimensions=["sound", "clear"]), critique=setting), output="x")
    assert [finding.dimension for finding in verdict.tiers[0].votes[0].findings] == written
    assert len(alpha.calls) == 2 + len(written)


def test_a_critique_that_breaks_leaves_the_score_standing(fleet, alpha):
    alpha.script = lambda call: Answer("boom", status=500) if call.asks_for else opinion(call, 0.1)
    verdict = fleet.evaluate(suite(panel("alpha"), critique="failing"), output="x")
    assert (verdict.outcome, verdict.score, verdict.tiers[0].votes[0].critique) == ("fail", 0.1, None)


@pytest.mark.parametrize("faults", [1, 3])
def test_passing_faults_end_in_success(fleet, alpha, faults):
    alpha.play(*[Answer("runner crashed", status=500)] * faults)
    assert only_vote(fleet).error is None


def test_a_fault_is_final_on_the_last_attempt(fleet, alpha):
    alpha.script = lambda call: Answer("runner crashed", status=500)
    assert only_vote(fleet).error == "the model server answered 500: runner crashed"


def test_a_call_that_hangs_frees_its_slot_at_the_timeout(fleet, alpha):
    release = threading.Event()
    alpha.script = lambda call: ("hang" not in call.prompt or release.wait(PATIENCE)) and as_the_item_says(call)
    verdict = fleet.evaluate(suite(panel("alpha", timeout=1)), output="hang")
    assert "gave no answer" in verdict.reason
    assert only_vote(fleet).error is None
    assert alpha.calls[0].ended is None
    release.set()


def test_cancelling_a_job_frees_the_slot_of_its_hung_call(fleet, alpha):
    release = threading.Event()
    alpha.script = lambda call: ("hang" not in call.prompt or release.wait(2 * PATIENCE)) and as_the_item_says(call)
    body = {"suite": fleet.store(suite(panel("alpha", timeout=2 * PATIENCE))), "item": {"output": "hang"}}
    hung = fleet.http.post("/v1/jobs", json=body).json()["id"]
    eventually(lambda: alpha.calls)
    fleet.http.post(f"/v1/jobs/{hung}/cancel")
    assert (only_vote(fleet).error, alpha.calls[0].ended) == (None, None)
    release.set()


def test_jobs_waiting_on_a_slow_server_do_not_time_out_from_waiting(fleet, alpha):
    alpha.script = lambda call: Answer("Yes", {"Yes": 1}, delay=0.1)
    run = fleet.submit_run(fleet.store(suite(panel("alpha", timeout=3))), [{"output": f"item {n}"} for n in range(50)])
    assert (fleet.summary(run)["passed"], len(alpha.calls)) == (50, 50)


@pytest.mark.parametrize(("reads", "cause"), [("context", "which the item lacks"), ("length(size)", "cannot read")])
def test_an_item_that_no_model_could_judge_skips_the_fallback(fleet, alpha, beta, reads, cause):
    rubrics = {"sound": {"reads": [reads], "criterion": "Is it sound?"}}
    verdict = fleet.evaluate(
        suite(panel({"name": "j", "model": "alpha", "fallback": "absent"}), rubrics=rubrics), size=1
    )
    (vote,) = verdict.tiers[0].votes
    assert verdict.outcome == "inconclusive"
    assert vote.model == "alpha"
    assert vote.fallback is False
    assert alpha.calls == []
    assert cause in vote.error
