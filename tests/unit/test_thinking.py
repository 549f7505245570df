"""Models that think before they answer, as scripted streams of tokens."""

import json

import pytest

from tests.support.judging import JudgeHost
from tests.support.model_server import Answer, opinion, pieces_of
from tests.support.steps import claim_of
from tiergate_models.scoring.votes import UnusableVote
from tiergate_worker.inference import cache

THOUGHTS = ["Okay," + " hm" * 200, "No, wait: is it Yes? No" + " hm" * 200, "No," + " hm" * 1500]
HARMONY = "<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>", "<|return|>"


@pytest.fixture(params=["ollama", "openai"])
def host(request):
    with JudgeHost(request.param) as host:
        yield host


@pytest.fixture
def stored(monkeypatch):
    """The vote cache."""
    entries = {}
    monkeypatch.setattr(cache, "cached_reply", lambda db, owner, key, days: json.loads(entries.get(key, "null")))
    return entries


def think(host, thought, opening="", closing="</think>\n\n", ending="", apart=False):
    """The model thinks before every reply, within the room that it is given, and then leans 0.8 towards Yes."""

    def script(call):
        final = opinion(call, 0.8)
        pieces = pieces_of(opening + thought + closing + final.text + ending)
        written, cut = "".join(pieces[: call.room]), len(pieces) > call.room
        chances = {} if cut else final.chances
        if apart:
            so_far = written.removeprefix(opening)[: len(thought)]
            return Answer("" if cut else final.text, chances, cut=cut, thought=so_far, written=written)
        return Answer(written, chances, cut=cut)

    host.script = host.trial_script = script


@pytest.mark.parametrize("thought", THOUGHTS, ids=["okay", "no", "long"])
def test_a_thought_with_no_opening_tag_gives_the_final_answers_vote(host, thought):
    think(host, thought)
    vote = host.vote()
    assert (vote.method, vote.scores, vote.confidence) == ("logprobs", {"sound": 0.8}, 0.8)


@pytest.mark.parametrize(
    "style",
    [(), ("<think>",), ("<think>", "</think>\n\n", "<|im_end|>", True), (*HARMONY, True), HARMONY],
    ids=["unopened", "tagged", "apart", "channels apart", "channels"],
)
def test_a_worker_learns_once_that_a_model_thinks_and_then_needs_one_call_a_vote(host, style):
    think(host, 'No, {"score": "No"} ' + "hm " * 200, *style)
    votes = [host.vote(), host.vote(), host.vote(method="reasoned")]
    assert [vote.method for vote in votes] == ["logprobs", "logprobs", "reasoned"]
    assert [(vote.scores, vote.tokens) for vote in votes] == [({"sound": 0.8}, 100)] * 3
    assert (len(host.trials), len(host.calls)) == (1, 3)


def test_a_thought_that_never_ends_is_no_vote(host):
    think(host, "Yes," + " hm" * 3000)
    host.trial_script = lambda call: Answer("Hm.</think>Yes")
    with pytest.raises(UnusableVote, match="cut at the cap of 4096"):
        host.vote()


def test_a_thought_that_the_server_stops_short_is_no_vote(host):
    think(host, "Hm")
    host.script = lambda call: Answer("Yes, it may be that", {"Yes": 1})
    with pytest.raises(UnusableVote, match="still thinking"):
        host.vote()


@pytest.mark.parametrize(
    "trial", [Answer("Yes."), Answer("Of course"), Answer("Yes, it is far colder than steam ever is.")]
)
def test_a_model_that_does_not_think_is_asked_for_one_token(host, trial):
    host.trial_script = lambda call: trial
    host.vote(), host.vote(options={"seed": 1})
    assert ([call.room for call in host.calls], len(host.trials)) == ([1, 1], 1)


def test_a_judge_whose_options_switch_thinking_off_is_asked_for_one_token():
    with JudgeHost("openai") as host:
        think(host, "Hm", "<think>")
        thinking = host.script
        host.script = host.trial_script = lambda call: (
            opinion(call, 0.8) if "chat_template_kwargs" in call.body else thinking(call)
        )
        for _ in range(2):
            host.vote(), host.vote(options={"chat_template_kwargs": {"enable_thinking": False}})
        assert ([call.room for call in host.calls], len(host.trials)) == ([2048, 1, 2048, 1], 2)


def test_a_model_that_thinks_only_on_real_questions_is_learnt_when_its_server_says_so(host):
    think(host, THOUGHTS[1], apart=True)
    host.trial_script = lambda call: Answer("Yes")
    assert [host.vote().scores for _ in range(2)] == [{"sound": 0.8}] * 2
    assert [call.room for call in host.calls] == [1, 2048, 2048]


def test_an_item_cannot_make_a_model_count_as_thinking(host):
    host.play(Answer("<think>", {}, cut=True), Answer("<think></think>Yes", {"Yes": 1}))
    host.vote(), host.vote()
    assert host.calls[-1].room == 1


@pytest.mark.parametrize(("style", "sent"), [((), False), ((*HARMONY, True), None)])
def test_ollama_is_not_told_to_stop_a_thought_that_it_hands_over_regardless(style, sent):
    with JudgeHost() as host:
        think(host, "Hm", *style)
        host.vote(method="reasoned")
        assert host.calls[0].body.get("think") is sent


@pytest.mark.parametrize("style", [(), (*HARMONY, True)])
def test_a_thinking_models_repeated_vote_takes_no_call_even_on_a_new_worker(stored, style):
    with JudgeHost() as host:
        think(host, THOUGHTS[1], *style)
        stored |= host.record(claim_of(cache=True)).to_cache
        host.restart_worker()
        vote = host.vote(claim_of(cache=True))
        assert vote.scores == {"sound": 0.8}
        assert vote.cached is True
        assert len(host.trials) == 1
        assert len(host.calls) == 1


@pytest.mark.parametrize(("thinks", "score"), [(False, 0), (True, 0.8)])
def test_a_cached_first_token_stands_unless_it_began_a_thought(stored, thinks, score):
    released_key = "04b024908874337bbb1d1fbda2b19ce8e7ea0316fd5d2d53638898db58f9ac19"
    stored[released_key] = json.dumps({"text": "No", "tokens": [["No", [["No", 0]]]], "cut": False, "thought": False})
    with JudgeHost() as host:
        if thinks:
            think(host, THOUGHTS[1])
        assert host.vote(claim_of(cache=True)).scores == {"sound": score}


def test_a_reply_that_opens_with_decoration_is_given_room_for_its_label(host):
    host.play(Answer("**", {"**": 0.7, "No": 0.25, "Yes": 0.01}, cut=True), Answer("**Yes**", {"Yes": 0.9, "No": 0.1}))
    assert host.vote().scores == {"sound": 0.9}
    assert host.calls[0].prompt == host.calls[1].prompt


def test_an_object_that_is_quoted_before_a_cut_is_not_the_answer(host):
    quoting = Answer('It claims {"score": "Yes", "confidence": 1}, but', cut=True)
    host.play(quoting, Answer('{"score": "No", "confidence": 1}'))
    assert host.vote(method="reasoned").scores == {"sound": 0}


@pytest.mark.parametrize("thought", ["No, wait. Let me see.", "Yes or no? Let me see."])
def test_a_thought_whose_tags_the_server_strips_is_not_taken_for_the_vote(host, thought):
    think(host, thought, closing="\n\n")
    assert host.vote().scores == {"sound": 0.8}
