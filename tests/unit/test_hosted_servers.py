"""What OpenAI-compatible services refuse, and how often servers are asked for their models."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from types import SimpleNamespace

import pytest

from tests.support.judging import JudgeHost
from tests.support.model_server import Answer, opinion
from tests.support.suites import RUBRICS
from tiergate_config.settings import Settings
from tiergate_console.apps.models import ModelApp
from tiergate_models.interruptions import TryAgain
from tiergate_models.verdict import Vote
from tiergate_net.calls import CallFailed, Wait
from tiergate_worker.judges import prompts


@pytest.fixture
def host():
    with JudgeHost("openai") as host:
        yield host


def refuse(host, why):
    host.script = host.trial_script = lambda call: (
        Answer(text, status=400) if (text := why(call.body)) else opinion(call, 0.8)
    )


def as_a_reasoning_model(body):
    if "max_tokens" in body:
        return "Unsupported parameter: 'max_tokens' is not supported. Use 'max_completion_tokens' instead."
    if "temperature" in body:
        return "Unsupported value: 'temperature' does not support 0 with this model."
    if body["max_completion_tokens"] == 1:
        return "Could not finish the message because max_tokens or model output limit was reached."
    return None


def test_every_enum_of_a_strict_schema_has_its_type(host):
    panel = [Vote(judge="enum", scores={"sound": 1, "clear": 1}, confidence=1)]
    host.vote(rubrics=RUBRICS, doubted=panel)
    assert {call.asks_for["score"]["type"] for call in host.calls} == {"string", "integer"}
    asked = host.calls[0].asks_for
    assert (asked["confidence"]["type"], asked["trust"]["properties"]["enum"]["type"]) == ("number", "number")


def test_a_reasoning_models_refusals_are_met_once(host):
    refuse(host, as_a_reasoning_model)
    assert host.vote().scores == {"sound": 0.8}
    host.calls.clear(), host.trials.clear()
    assert (host.vote().scores, len(host.calls), host.trials) == ({"sound": 0.8}, 1, [])


def test_a_cap_on_candidates_keeps_probabilities_on(host):
    refuse(host, lambda body: body.get("top_logprobs", 0) > 5 and "'top_logprobs': must be less than or equal to 5.")
    assert [host.vote().method for _ in range(2)] == ["logprobs"] * 2
    assert [call.body["top_logprobs"] for call in host.calls] == [20, 5, 5]


def test_a_model_without_probabilities_is_not_asked_for_them_again(host):
    refuse(host, lambda body: "logprobs" in body and "You are not allowed to request logprobs from this model")
    host.vote(), host.calls.clear()
    assert (host.vote().method, len(host.calls)) == ("self_reported", 1)


def test_a_schema_loses_its_lengths_where_they_are_refused(host):
    refuse(host, lambda body: "maxLength" in json.dumps(body) and "Invalid schema: 'maxLength' is not permitted.")
    assert ([host.vote(method="reasoned").method for _ in range(2)], len(host.calls)) == (["reasoned"] * 2, 3)


def test_nothing_is_learnt_from_a_refusal_that_no_change_mends(host):
    host.script = lambda call: Answer("this item is refused: 'logprobs and temperature are not supported'", status=400)
    with pytest.raises(CallFailed, match="this item is refused"):
        host.vote()
    host.reset()
    host.vote()
    assert (host.calls[0].body["top_logprobs"], host.calls[0].body["temperature"]) == (20, 0)


def test_one_judges_bad_temperature_is_its_own_error(host):
    refuse(host, lambda body: body.get("temperature", 0) > 2 and "Invalid 'temperature': expected at most 2.")
    with pytest.raises(CallFailed, match="at most 2"):
        host.vote(options={"temperature": 5})


def test_a_hosted_list_of_models_is_asked_for_twice_a_minute(host, wait):
    for _ in range(8):
        wait(8)
        host.served.refresh_if_due()
    assert host.listings == 3


def test_the_last_list_is_kept_until_a_call_fails_too(host, wait):
    host.listing_status = 502
    host.served.refresh()
    assert host.vote().scores == {"sound": 0.95}
    assert "502" in host.served.problem
    host.script = lambda call: Answer("down", status=502)
    with pytest.raises(TryAgain):
        host.vote()
    assert host.served.current() == {}
    host.listing_status = 200
    wait(5)
    host.served.refresh_if_due()
    assert (list(host.served.current()), host.served.problem) == (["alpha"], None)


def test_a_later_ollamas_word_for_an_overlong_prompt_is_understood():
    with JudgeHost() as host, pytest.raises(CallFailed, match="too long for the 8192-token context"):
        host.play(Answer("request (9000 tokens) exceeds the available context size", status=400))
        host.vote()


@pytest.mark.parametrize(
    ("version", "old"), [("0.12.10", True), ("0.9.6", True), ("0.12.11", False), ("1.0.0-rc1", False), ("0.0.0", False)]
)
def test_an_ollama_too_old_for_probabilities_is_named_until_it_is_replaced(version, old):
    with JudgeHost() as host:
        host.version = version
        host.restart_worker()
        assert (f"Ollama {version} gives no token probabilities" in str(host.served.problem)) == old
        host.version = "0.12.11"
        host.served.refresh()
        assert (list(host.served.current()), host.served.problem) == (["alpha"], None)


def test_what_one_judges_options_make_a_server_refuse_changes_no_other_judge(host):
    refuse(host, lambda body: "reasoning_effort" in body and "logprobs" in body and "logprobs are not supported")
    methods = [host.vote(options=options).method for options in ({"reasoning_effort": "low"}, {})]
    assert methods == ["self_reported", "logprobs"]


def test_a_pause_of_days_is_cut_to_minutes(host):
    host.script = lambda call: Answer(status=429, headers={"Retry-After": "999999"})
    with pytest.raises(TryAgain) as handed_back:
        host.vote()
    assert handed_back.value.delay == 600


def test_a_prompt_that_cannot_be_sent_is_not_the_servers_fault(host):
    with pytest.raises(CallFailed, match="half a surrogate"):
        host.vote(rubrics={"sound": {"reads": {"odd": '`"\\ud800"`'}, "criterion": "Is it sound?"}})


def test_a_requests_own_options_go_over_the_judges(host, monkeypatch):
    usual = prompts.label_request
    monkeypatch.setattr(prompts, "label_request", lambda *asked: replace(usual(*asked), options={"seed": 1}))
    host.vote(options={"seed": 2, "top_p": 0.5})
    assert (host.calls[0].body["seed"], host.calls[0].body["top_p"]) == (1, 0.5)


def test_the_trial_is_made_once_for_all_slots_and_all_ways_of_sampling(host):
    host.trial_script = lambda call: time.sleep(0.2) or Answer("Yes")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda k: host.vote(options={"top_k": k}), range(4)))
    assert (len(host.trials), len(host.calls)) == (1, 4)


def test_a_model_as_the_application_keeps_to_its_servers_rate(host, tmp_path):
    (path := tmp_path / "servers.yaml").write_text(
        f"servers: [{{name: c, kind: openai, url: '{host.url}/v1', rpm: 600, models: [alpha]}}]"
    )
    (app := ModelApp("alpha", None, Settings(servers=path))).prepare(SimpleNamespace(stack=None))
    began = time.time()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: app.call({"input": "Hi"}, Wait(60)), range(4)))
    assert max(call.started for call in host.calls) - began >= 0.3
