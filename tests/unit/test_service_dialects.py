"""Each hosted service's own refusals and replies, in the words that it uses."""

import json
import re

import pytest

from tests.support.judging import JudgeHost
from tests.support.model_server import Answer, opinion
from tests.support.suites import RUBRICS
from tiergate_models.interruptions import TryAgain
from tiergate_net.calls import CallFailed, OutOfCredit

KEY = {"key_env": "CLOUD_KEY", "key": "sk-a-long-secret"}


@pytest.fixture
def host():
    with JudgeHost("openai", **KEY) as host:
        yield host


def refusing(host, refused, body, status=400):
    host.script = host.trial_script = lambda call: (
        Answer(status=status, body=body) if refused(call.body) else opinion(call, 0.8)
    )


def error(message, **more):
    return {"error": {"message": message, **more}}


def reply(message, ending="stop", **usage):
    return Answer(body={"choices": [{"message": message, "finish_reason": ending}], "usage": usage})


@pytest.mark.parametrize(
    "body",
    [
        [error('Invalid JSON payload received. Unknown name "seed": Cannot find field.', code=400)],
        error("litellm.UnsupportedParamsError: anthropic does not support parameters: ['seed'], for model=claude"),
    ],
    ids=["Gemini", "Anthropic behind LiteLLM"],
)
def test_a_refused_seed_is_dropped_once(host, body):
    refusing(host, lambda sent: "seed" in sent, body)
    assert [host.vote().scores for _ in range(2)] == [{"sound": 0.8}] * 2
    assert (len(host.trials), len(host.calls)) == (2, 2)
    assert host.calls[0].body["temperature"] == 0


@pytest.mark.parametrize("protocol", ["openai", "ollama"])
def test_a_null_option_is_never_sent(protocol):
    with JudgeHost(protocol) as host:
        host.vote(options={"seed": None})
        assert "seed" not in json.dumps([call.body for call in (*host.trials, *host.calls)])


@pytest.mark.parametrize("status", [400, 200])
def test_a_cap_below_the_minimum_is_raised(host, status):
    said = "Invalid 'max_output_tokens': integer below minimum value. Expected a value >= 16, but got 1 instead."
    body = error("Provider returned error", code=400, metadata={"raw": json.dumps(error(said))})
    refusing(host, lambda sent: sent["max_tokens"] < 16, body, status)
    assert [host.vote().method for _ in range(2)] == ["logprobs"] * 2
    assert [call.room for call in host.calls] == [1, 16, 16]


@pytest.mark.parametrize("ending", ["", "/", "/chat/completions"])
def test_azure_keeps_its_api_version_gets_its_header_and_serves_what_the_operator_lists(ending):
    path = f"/openai/deployments/mine{ending}?api-version=2024-10-21"
    with JudgeHost("openai", "mine", path, models=["mine"], **KEY) as host:
        host.models, host.listing_status = {"gpt-4o": None}, 401
        host.served.refresh()
        assert host.vote().scores == {"sound": 0.95}
        assert host.calls[0].path == "/openai/deployments/mine/chat/completions?api-version=2024-10-21"
        assert host.calls[0].headers["api-key"] == KEY["key"]
        assert (host.listings, host.served.problem) == (0, None)


def test_groq_is_asked_without_a_schema(host):
    said = "This model does not support response format `json_schema`. See supported models at the console."
    answer = Answer('Here it is:\n```json\n{"reasoning": "Fine.", "score": "Yes", "confidence": 0.9}\n```')
    host.script = lambda call: Answer(status=400, body=error(said)) if call.asks_for else answer
    assert [host.vote(method="reasoned").scores for _ in range(2)] == [{"sound": 1}] * 2
    assert ["response_format" in call.body for call in host.calls] == [True, False, False]


def test_that_anthropic_ignores_logprobs_is_learnt_once(host):
    host.script = lambda call: Answer(opinion(call, 0.8).text)
    assert [host.vote(rubrics=RUBRICS).method for _ in range(2)] == ["self_reported"] * 2
    assert len(host.calls) == 1 + 2 * len(RUBRICS)


def test_one_reply_without_probabilities_does_not_unlearn_them(host):
    host.vote()
    host.play(Answer("Yes"))
    assert [host.vote().method for _ in range(2)] == ["reasoned", "logprobs"]


def test_openrouters_429_inside_a_200_is_a_rate_limit(host):
    host.script = lambda call: Answer(body=error("Rate limit exceeded", code=429), headers={"Retry-After": "500"})
    with pytest.raises(TryAgain, match="answered 429: Rate limit exceeded") as caught:
        host.vote()
    assert (caught.value.delay, len(host.calls)) == (500, 1)


FLAGGED = error(
    'gpt-4o requires moderation on OpenRouter. Your input was flagged for "harassment". No credits were charged.',
    code=403,
    metadata={"reasons": ["harassment"], "flagged_input": "the item's own words"},
)
CAUSES = {
    "content filter stopped the reply": reply({"content": None}, "content_filter"),
    "the model refused: I'm sorry, I can't assist with that.": reply(
        {"content": None, "refusal": "I'm sorry, I can't assist with that."}
    ),
    'answered 403: gpt-4o requires moderation on OpenRouter. Your input was flagged for "harassment"': Answer(
        status=403, body=FLAGGED
    ),
    "it refuses CLOUD_KEY": Answer(status=401, body=error("Incorrect API key provided: sk-a-***cret.")),
    "answered 400: [hidden] may not use this model": Answer(f"{KEY['key']} may not use this model", status=400),
}


@pytest.mark.parametrize("cause", CAUSES)
def test_a_final_fault_is_named_and_not_asked_again(host, cause):
    host.script = lambda call: CAUSES[cause]
    with pytest.raises(CallFailed, match=re.escape(cause)) as caught:
        host.vote(method="reasoned")
    assert len(host.calls) == 1
    assert not re.search("own words|sk-a", str(caught.value))


def test_a_reply_that_ends_in_an_error_is_no_vote_whatever_it_began_with(host):
    choice = {
        "message": {"content": "Yes"},
        "finish_reason": "error",
        "error": {"code": 502, "message": "Upstream cut"},
    }
    host.script = lambda call: Answer(body={"choices": [choice]})
    with pytest.raises(TryAgain, match="502: Upstream cut"):
        host.vote()
    host.script = lambda call: reply({"content": "Yes"}, "error")
    with pytest.raises(TryAgain, match='finish_reason "error"'):
        host.vote()


@pytest.mark.parametrize(
    ("status", "body"),
    [
        (429, error("You exceeded your current quota, please check your plan.", code="insufficient_quota")),
        (402, error("Insufficient credits.", code=402)),
        (400, error("Your credit balance is too low to access the Anthropic API.")),
    ],
)
def test_an_account_without_credit_stops_calls_until_it_is_tried_again(host, wait, status, body):
    host.script = lambda call: Answer(status=status, body=body)
    for _ in range(3):
        with pytest.raises(OutOfCredit, match="no credit left"):
            host.vote()
    assert len(host.calls) == 1
    assert body["error"]["message"] in host.served.problem
    host.reset(), wait(30)
    assert (host.vote().scores, host.served.problem) == ({"sound": 0.95}, None)


@pytest.mark.parametrize(
    ("status", "said"),
    [
        (400, "System role not supported"),
        (500, "Conversation roles must alternate user/assistant/user/assistant/..."),
        (400, "Developer instruction is not enabled for models/gemma-3-27b-it"),
    ],
)
def test_gemma_gets_the_system_text_in_the_users_turn(host, status, said):
    refusing(host, lambda sent: sent["messages"][0]["role"] == "system", error(said), status)
    assert [host.vote().scores for _ in range(2)] == [{"sound": 0.8}] * 2
    assert [len(call.body["messages"]) for call in host.calls] == [2, 1, 1]
    assert host.calls[-1].prompt.startswith("You evaluate the material")


def test_mistrals_list_of_parts_is_read_without_its_thought(host):
    thought = {"type": "thinking", "thinking": [{"type": "text", "text": '{"score": "Yes", "confidence": 1}'}]}
    parts = [thought, {"type": "text", "text": '{"score": "No",'}, {"type": "text", "text": ' "confidence": 0.9}'}]
    host.script = lambda call: reply({"content": parts})
    assert host.vote(method="reasoned").scores == {"sound": 0}


def test_ollama_gets_think_and_keep_alive_at_the_top_and_no_shift():
    with JudgeHost() as host:
        host.vote(options={"think": "low", "keep_alive": "1h", "top_k": 3})
        body = host.calls[0].body
    assert (body["think"], body["keep_alive"], body["truncate"]) == ("low", "1h", False)
    assert body["options"].keys() == {"temperature", "seed", "top_k", "num_predict", "num_ctx"}
    assert "shift" not in body


def test_a_reply_that_ollama_wrote_past_its_context_is_no_vote():
    with JudgeHost() as host, pytest.raises(CallFailed, match="too long for the 8192-token context"):
        message = {"content": '{"score": "Yes", "confidence": 1}'}
        host.play(Answer(body={"message": message, "prompt_eval_count": 8100, "eval_count": 200}))
        host.vote(method="reasoned")


def test_an_import_without_a_chat_template_is_not_prompted():
    with JudgeHost(model="hf/owner/name:q8_0") as host:
        host.template = "{{ .Prompt }}"
        with pytest.raises(CallFailed, match="hf:owner/name was imported without its chat template"):
            host.vote()
        assert host.calls == host.trials == []
