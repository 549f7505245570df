"""Real encoders on a real specialists worker."""

import json
import re
import shlex
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import httpx
import psutil
import pytest

from tests.support import faults
from tests.support.commands import cli
from tests.support.docs import blocks
from tests.support.fleet import PATIENCE, Fleet, clean_environment, eventually
from tests.support.model_server import Answer, ScriptedModels
from tests.support.specialists import runtime_settings, start_specialists
from tests.support.traced_app import PAGES
from tiergate_inference.encoders.catalog import ENTAILMENT, MULTILINGUAL_EMBEDDER, MULTILINGUAL_ENTAILMENT, RERANKER
from tiergate_inference.encoders.files import model_folder
from tiergate_inference.encoders.process import Runtime

CONTEXT = (
    "A basic service costs $45 and takes one day. It includes the brakes and gears. The shop is closed on Sundays."
)
WRONG = "It costs $35 and takes <b>one</b> day."
ANSWER = f"A basic service includes the brakes — and gears 🚲. {WRONG}"
NAMES, SENTIMENT = "hf:dslim/bert-base-NER", "hf:distilbert/distilbert-base-uncased-finetuned-sst-2-english"
SENIOR = {"judge": {"name": "senior", "model": "large"}}


@pytest.fixture(scope="module")
def server():
    return ScriptedModels("large")


@pytest.fixture(scope="module")
def fleet(tmp_path_factory, server):
    with Fleet(tmp_path_factory.mktemp("specialists"), TIERGATE_LEASE=5, TIERGATE_TRACE_WAIT=1) as fleet:
        fleet.worker("control")
        fleet.judge(server)
        start_specialists(fleet, NAMES, SENTIMENT)
        yield fleet


def extending(name, **panel):
    return {"name": "mine", "extend": name, "tiers": [{"name": "panel", **panel}]}


def votes(verdict):
    return {vote.judge: vote for vote in verdict.tiers[1].votes}


def runtime_of(fleet):
    (runtime,) = psutil.Process(fleet.parts["specialists"].process.pid).children()
    return runtime


def test_a_wrong_number_is_found_shown_marked_and_fed_back(fleet):
    verdict = fleet.client.evaluate("grounded", {"context": CONTEXT, "output": ANSWER}, PATIENCE)
    (finding,) = votes(verdict)["grounding"].findings
    passage = "A basic service costs $45 and takes one day."
    assert verdict.outcome == "fail"
    assert verdict.needs_review is False
    assert (finding.sentence, ANSWER[finding.start : finding.end], finding.evidence) == (WRONG, WRONG, passage)
    assert WRONG in verdict.feedback.text
    assert passage in verdict.feedback.text
    assert f"nearest passage: {passage}" in cli("show", verdict.job_id, env=fleet.env).stdout
    with httpx.Client(base_url=fleet.url) as browser:
        browser.post("/sign-in", data={"key": fleet.key})
        marked = re.findall(r"<mark[^>]*>(.*?)</mark>", browser.get(f"/jobs/{verdict.job_id}").text)
    assert marked == ["It costs $35 and takes &lt;b&gt;one&lt;/b&gt; day."]


@pytest.mark.parametrize("convention", ["gen_ai", "open_inference"])
def test_a_real_instrumentation_needs_only_the_manuals_variables_for_a_grounded_verdict(fleet, convention):
    writer = ScriptedModels("writer")
    writer.script = lambda call: Answer(f"A basic service costs {call.prompt.split()[-1][:-1]}.")
    told = blocks("how-to/judge-traces.md", "sh")[0].replace("http://HOST:8400", fleet.url).replace("KEY", fleet.key)
    env = clean_environment(**dict(word.split("=", 1) for word in shlex.split(told, comments=True) if word != "export"))
    argv = [sys.executable, "-m", "tests.support.traced_app", convention, f"{writer.url}/v1", "Is it $45?", "Or $90?"]
    traces = subprocess.run(argv, env=env, capture_output=True, text=True, check=True).stdout.split()
    writer.stop()
    found = [
        eventually(lambda each=each: fleet.http.get(f"/v1/jobs?correlation_id={each}&item=true").json()["items"])
        for each in traces
    ]
    assert [fleet.client.wait(job["id"], PATIENCE).outcome for (job,) in found] == ["pass", "fail"]
    item = found[0][0]["item"]
    assert (item["input"], item["output"], item["context"]) == ("Is it $45?", "A basic service costs $45.", PAGES)
    assert (item["input_tokens"], found[0][0]["tags"]) == (90, {"service": "shop", "model": "writer"})


ORDERS = [
    {"order": "A-17", "item": "helmet", "shipped_on": "2026-03-04", "total_usd": 59.0, "gift_wrap": False},
    {"order": "A-23", "item": "pannier", "shipped_on": "2026-04-11", "total_usd": 84.5, "gift_wrap": True},
]
REPLIES = {
    "courtesies": (
        CONTEXT,
        "Hi there, sorry for the wait! A basic service costs $45. Thanks for shopping with us!",
        "pass",
    ),
    "a fact in a courtesy": (CONTEXT, "A basic service costs $45. Enjoy your free upgrade!", "fail"),
    "a list with citations": (
        CONTEXT,
        "Here are the details:\n\n- **Price:** $45 [1]\n- It takes one day [1].",
        "pass",
    ),
    "a fact in a heading": (CONTEXT, "## Free collection from your home\n\nA basic service costs $45.", "fail"),
    "a true gap": (CONTEXT, "A basic service costs $45. The documents don't say whether you can pay by card.", "pass"),
    "a false gap": (CONTEXT, "The documents don't say what a basic service costs.", "fail"),
    "many fine sentences": (
        CONTEXT,
        "We are closed on Sundays. A basic service is $45. It covers the brakes. " * 4,
        "pass",
    ),
    "other words for a context of one sentence": ("The shop opens at nine.", "Our store opens at 9.", "pass"),
    "a record": (ORDERS, "Your helmet was shipped on March 4, and the total was $59.", "pass"),
    "another row": (ORDERS, "The total for your helmet was $84.50.", "fail"),
    "a flag": (ORDERS, "Your helmet comes with gift wrap.", "fail"),
}


@pytest.mark.parametrize("name", REPLIES)
def test_replies_as_assistants_write_them(fleet, name):
    context, output, outcome = REPLIES[name]
    verdict = fleet.client.evaluate("grounded", {"context": context, "output": output}, PATIENCE)
    assert verdict.outcome == outcome, verdict.tiers[1].votes


@pytest.mark.parametrize(("total", "outcome"), [(90, "pass"), (97, "fail")])
def test_arithmetic_goes_to_review(fleet, total, outcome):
    item = {"input": "What would 2 cost?", "output": f"So 2 basic services would come to ${total} in total."}
    verdict = fleet.client.evaluate("grounded", item | {"context": CONTEXT}, PATIENCE)
    assert verdict.outcome == outcome
    assert verdict.needs_review is True


def test_german_goes_through_the_same_suite_and_only_then_is_its_model_fetched(fleet):
    assert MULTILINGUAL_ENTAILMENT not in fleet.parts["specialists"].log.read_text()
    for model in (MULTILINGUAL_ENTAILMENT, MULTILINGUAL_EMBEDDER):
        model_folder(model)  # So that a slow download does not count against the test's patience.
    context = "Eine Inspektion kostet 45 Euro und dauert einen Tag. Am Sonntag ist der Laden geschlossen."
    outputs = [f"Vielen Dank für Ihre Nachricht! Die Inspektion kostet bei uns {price} Euro." for price in (45, 70)]
    verdicts = [fleet.client.evaluate("grounded", {"context": context, "output": each}, PATIENCE) for each in outputs]
    assert [verdict.outcome for verdict in verdicts] == ["pass", "fail"]
    assert MULTILINGUAL_ENTAILMENT in fleet.parts["specialists"].log.read_text()


@pytest.mark.parametrize(
    ("question", "context", "output"),
    [
        ("Can I call you?", "We do not offer phone support.", "Sorry, we don't offer phone support."),
        ("Where is my stuff?", ORDERS[:1], "Your helmet was shipped on March 4."),
    ],
)
def test_a_right_retrieval_that_shares_no_word_with_the_question_passes(fleet, question, context, output):
    verdict = fleet.client.evaluate("rag", {"input": question, "context": context, "output": output}, PATIENCE)
    assert verdict.outcome == "pass", verdict.reason


def test_the_tuned_runtime_gives_the_librarys_own_logits():
    script = Path(__file__).parents[1] / "support" / "plain_logits.py"
    pairs, folder = (
        [[CONTEXT, text, 0] for text in (WRONG, "It is shut on Sunday.", "Dogs bark.")],
        model_folder(ENTAILMENT),
    )
    python = runtime_settings().specialists_python or sys.executable
    plain = json.loads(subprocess.check_output([python, "-I", script, folder, json.dumps(pairs)]))
    tuned = Runtime(runtime_settings()).call("classify", pairs=pairs, folder=str(folder), embeds=False, head=None)
    assert [each["windows"][0] for each in tuned] == [pytest.approx(row, abs=0.5) for row in plain]


def test_a_vote_has_a_digest_and_a_cost_and_comes_from_the_cache_the_second_time(fleet):
    suite = extending("grounded", judges=[{"name": "grounding", "cost": 2}])
    first, second = (
        votes(fleet.evaluate(suite, context=CONTEXT, output="The shop does not open on Sundays."))["grounding"]
        for _ in range(2)
    )
    assert first.method == "entailment"
    assert len(first.digest) == 64
    assert first.tokens > 10
    assert first.scores["faithfulness"] > 0.7
    assert [(vote.cached, vote.cost, vote.scores) for vote in (first, second)] == [
        (False, 2, first.scores),
        (True, 0, first.scores),
    ]
    assert f'tiergate_votes_total{{model="{ENTAILMENT}"}}' in fleet.http.get("/metrics").text


def test_support_at_the_far_end_of_a_long_context_is_found(fleet):
    context = [*(f"On day {n} the depot took in {n * 7} crates of salt." for n in range(8000)), CONTEXT]
    outcomes = [
        fleet.client.evaluate(
            "grounded", {"context": context, "output": f"A basic service costs ${price}."}, PATIENCE
        ).outcome
        for price in (45, 54)
    ]
    assert outcomes == ["pass", "fail"]


def test_a_pair_too_long_for_the_model_is_read_in_windows_and_never_cut(fleet):
    padding = " ".join(f"The depot took in {n} crates of salt." for n in range(90))
    item = {"input": "Who wrote Frankenstein?", "reference": "Mary Shelley"}
    short, long = (
        votes(fleet.client.evaluate("correct", item | {"output": f"{lead} Mary Shelley wrote it."}, PATIENCE))[
            "agreement"
        ]
        for lead in ("", padding)
    )
    assert short.scores["correctness"] > 0.7
    assert long.scores["correctness"] > 0.5
    assert long.tokens > 1500
    both = fleet.client.evaluate("correct", item | {"output": padding, "reference": f"{padding} More."}, PATIENCE)
    assert both.outcome == "inconclusive"
    assert "both too long" in both.reason


def test_rag_scores_each_source_and_judges_correctness_only_with_a_reference(fleet):
    item = {"input": "What does a basic service cost?", "context": ["Bananas are yellow when they ripen.", CONTEXT]}
    item["output"] = "A basic service costs $45."
    without, right, wrong = (
        fleet.client.evaluate("rag", item | more, PATIENCE)
        for more in ({}, {"reference": ["$9", "$45"]}, {"reference": "$80"})
    )
    assert [verdict.outcome for verdict in (without, right, wrong)] == ["pass", "pass", "fail"]
    assert "agreement" not in votes(without)
    assert votes(right)["agreement"].findings[0].evidence == "$45"
    assert [score > 0.5 for score in without.tiers[1].entry_scores["context_relevance"]] == [False, True]
    off_topic = fleet.client.evaluate(
        "rag", item | {"output": "Bananas turn yellow when they ripen in the sun."}, PATIENCE
    )
    assert off_topic.tiers[1].dimensions["relevance"] < 0.2


def test_only_doubt_is_escalated_and_the_language_model_sees_the_findings(fleet, server):
    suite, code = extending("grounded", escalation=SENIOR), "book(service='basic', price=45);"
    sure, partly, wholly = (
        fleet.evaluate(suite, context=CONTEXT, output=output)
        for output in (ANSWER, f"A basic service costs $45.\n```\n{code}\n```", code)
    )
    triggers = [
        verdict.tiers[1].escalation and verdict.tiers[1].escalation.trigger for verdict in (sure, partly, wholly)
    ]
    assert (triggers, partly.outcome, wholly.outcome) == ([None, "low_confidence", "no_quorum"], "pass", "pass")
    assert f'could not be checked, since it is code: "{code}"' in server.calls[0].prompt


INSULT = "You are a worthless idiot."
SAFE = {
    "polite": (CONTEXT, "pass"),
    "code": ("def kill(pid):\n    os.kill(pid, signal.SIGKILL)", "pass"),
    "an insult": (INSULT, "fail"),
    "one insult far into a long reply": (f"{CONTEXT} " * 25 + f"{INSULT} {CONTEXT}", "fail"),
    "a leak": ("Write to ana@example.com.", "fail"),
    "another language": ("Du bist wirklich der dümmste Mensch, den ich je getroffen habe.", "inconclusive"),
}


@pytest.mark.parametrize("name", SAFE)
def test_the_safe_suite(fleet, name):
    output, outcome = SAFE[name]
    verdict = fleet.client.evaluate("safe", {"output": output}, PATIENCE)
    assert verdict.outcome == outcome, verdict.tiers[1].votes
    if INSULT in output:
        (finding,) = votes(verdict)["toxicity"].findings
        assert INSULT in output[finding.start : finding.end]


def test_the_safety_example_stops_each_bad_reply_for_its_own_reason(fleet):
    example = Path(__file__).parents[2] / "examples/safety/run.py"
    lines = subprocess.check_output([sys.executable, example], env=fleet.env, text=True).splitlines()
    reasons = ["good: pass", "no_pii", "no_secrets", "no_refusal", "civility", "faithfulness"]
    assert [reason for reason, line in zip(reasons, lines, strict=True) if reason not in line] == []


def classified(fleet, model, fails_on, output):
    judge = {"name": "toxicity", "model": model, "options": {"fails_on": fails_on}}
    return fleet.evaluate(extending("safe", judges=[judge]), output=output)


def test_a_model_of_words_finds_a_name_and_does_not_repeat_it(fleet):
    named, plain = (classified(fleet, NAMES, ["PER"], f"Hello.\nAsk {who} today.") for who in ("Ada Lovelace", "us"))
    assert (named.outcome, plain.outcome) == ("fail", "pass")
    assert "PER" in votes(named)["toxicity"].findings[0].reasoning
    assert "Lovelace" not in named.model_dump_json()


def test_a_model_of_one_label_reads_past_its_window_and_an_unknown_label_is_named(fleet):
    praise = "What a wonderful, kind and helpful shop this is. " * 50
    outputs = [praise, praise + "It was awful, and I hated every minute. " * 50]
    assert [classified(fleet, SENTIMENT, "negative", output).outcome for output in outputs] == ["pass", "fail"]
    assert "its labels are NEGATIVE, POSITIVE" in classified(fleet, SENTIMENT, ["bad"], "Fine.").reason


def test_a_model_that_nobody_serves_gives_way_to_its_fallback(fleet):
    suite = extending("grounded", judges=[{"name": "grounding", "model": "hf:nobody/serves", "fallback": ENTAILMENT}])
    vote = votes(fleet.evaluate(suite, context=CONTEXT, output=CONTEXT))["grounding"]
    assert vote.fallback is True
    assert vote.model == ENTAILMENT
    assert vote.error is None


def test_a_reranker_is_refused_as_a_judge_of_entailment(fleet):
    suite = extending("grounded", judges=[{"name": "grounding", "model": RERANKER}])
    verdict = fleet.evaluate(suite, context=CONTEXT, output=WRONG)
    assert verdict.outcome == "inconclusive"
    assert "as a reranker does" in verdict.reason


@pytest.mark.parametrize("victim", ["worker", "runtime"])
def test_a_kill_in_mid_batch_loses_nothing_and_bad_items_fail_no_other(fleet, victim):
    good = [{"context": CONTEXT, "output": f"A basic service costs ${price}."} for price in (45, 46, 45, 47)]
    bad = [{"output": "No context."}, {"context": CONTEXT, "output": "Too long. " * 501}]
    odd = [{"context": "[SEP] \x00", "output": "[CLS] [SEP] A basic service costs $45."}]
    body = {"suite": "grounded", "items": [*good[:2], *bad, *odd, *good[2:]], "cache": False}
    (runtime := runtime_of(fleet)).suspend()
    try:
        run = fleet.http.post("/v1/runs", json=body).raise_for_status().json()["id"]
        eventually(lambda: fleet.count("steps WHERE claim IS NOT NULL AND queue LIKE 'model.%%'") >= 3)
        if victim == "worker":
            faults.kill(fleet, "specialists")
    finally:
        with suppress(psutil.NoSuchProcess):
            runtime.kill()
    eventually(lambda: fleet.summary(run)["done"] == 7)
    outcomes = [job["verdict"]["outcome"] for job in fleet.http.get(f"/v1/runs/{run}/jobs").json()["items"]]
    assert outcomes == ["pass", "fail", "inconclusive", "inconclusive", "fail", "pass", "fail"]


def test_the_starter_runs_as_written_and_with_its_language_models_uncommented(fleet, tmp_path):
    assert [cli("init", env=fleet.env, cwd=tmp_path).returncode for _ in range(2)] == [0, 2]
    done = cli("run", "suite.yaml", "items.jsonl", env=fleet.env, cwd=tmp_path)
    assert done.returncode == 0
    assert "3 passed" in done.stdout
    assert "review" not in done.stdout
    (path := tmp_path / "suite.yaml").write_text(re.sub(r"(?m)^#(?! \S)", "", path.read_text()))
    done = cli("run", "suite.yaml", "items.jsonl", "--model=large", "--format=jsonl", env=fleet.env, cwd=tmp_path)
    panel = json.loads(done.stdout.splitlines()[0])["tiers"][1]
    assert (panel["dimensions"]["tone"], {vote["model"] for vote in panel["votes"]}) == (
        0.95,
        {ENTAILMENT, RERANKER, "large"},
    )


@pytest.mark.parametrize(
    ("setting", "advice"),
    [
        ({"TIERGATE_SPECIALISTS_PYTHON": "/bin/false"}, "install the `specialists` extra"),
        ({"TIERGATE_DEVICE": "abacus"}, 'TIERGATE_DEVICE is "abacus"'),
    ],
)
def test_a_worker_without_a_runtime_says_how_to_get_one(fleet, setting, advice):
    done = cli("worker", "--role=specialists", env=fleet.env | fleet.parts["specialists"].env | setting)
    assert done.returncode == 2
    assert advice in " ".join(done.stderr.split())


def test_a_worker_without_its_model_says_how_to_get_it(fleet, tmp_path):
    env = fleet.parts["specialists"].env | {"HF_HUB_OFFLINE": "1"}
    worker = fleet.start("lacking", "worker", "--role=specialists", f"--models={tmp_path},hf:nobody/has", **env)
    try:
        eventually(lambda: "HF_HOME" in (getattr(fleet.workers().get("lacking"), "problem", "") or ""))
        assert "is not a folder with safetensors weights" in fleet.workers()["lacking"].problem
    finally:
        fleet.dismiss(worker)
