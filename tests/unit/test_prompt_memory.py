"""A vote holds one prompt at a time."""

import tracemalloc
from unittest import mock

import pytest

from tests.support.judging import JudgeHost
from tests.support.model_server import Answer
from tests.support.steps import claim_of
from tiergate_models.interruptions import Abandoned
from tiergate_net.calls import CallFailed
from tiergate_worker.inference import cache
from tiergate_worker.judges import prompts
from tiergate_worker.judges.voter import UnfitItem

EACH = {"useful": {"reads": ["context", "input"], "each": "context", "criterion": "Is it useful?"}}
MANY = {f"d{n}": {"reads": ["input"], "criterion": f"Is it {n}?"} for n in range(100)}


@pytest.fixture
def host():
    with JudgeHost() as host:
        yield host


@pytest.mark.parametrize("rubrics", [EACH, MANY], ids=["entries", "dimensions"])
def test_memory_does_not_grow_with_the_calls_to_come(host, rubrics):
    host.script = lambda call: Answer("context length exceeded", status=400)
    claim = claim_of(item={"input": "x" * 1_000_000, "context": ["c"] * 100})
    tracemalloc.start()
    try:
        with pytest.raises(CallFailed, match="too long"):
            host.vote(claim, rubrics=rubrics)
        assert tracemalloc.get_traced_memory()[1] < 30_000_000
    finally:
        tracemalloc.stop()


def test_what_is_stored_for_an_entry_holds_nothing_of_the_other_fields(host, monkeypatch):
    monkeypatch.setattr(cache, "cached_reply", lambda *_: None)
    record = host.record(claim_of(cache=True, item={"input": "x" * 10_000, "context": list("abcde")}), rubrics=EACH)
    assert record.vote.entry_scores == {"useful": [0.95] * 5}
    assert len(record.model_dump_json() + str(record.to_cache)) < 10_000


def test_entries_that_come_from_the_cache_stop_when_the_job_ends(host, monkeypatch):
    claim, looked_up = claim_of(cache=True, item={"input": "x", "context": ["c"] * 100}), []

    def cached_reply(db, owner, key, days):
        looked_up.append(key)
        claim.lost = len(looked_up) >= 5
        return {"text": "Yes", "tokens": [["Yes", [["Yes", 0]]]], "cut": False, "thought": False}

    monkeypatch.setattr(cache, "cached_reply", cached_reply)
    with pytest.raises(Abandoned):
        host.vote(claim, rubrics=EACH)
    assert len(looked_up) == 5


def test_no_call_is_made_for_an_item_that_a_later_dimension_cannot_read(host):
    with pytest.raises(UnfitItem, match='reads "zone"'):
        host.vote(claim_of(item={"input": "x"}), rubrics=MANY | {"last": {"reads": ["zone"], "criterion": "Is it?"}})
    assert (host.calls, host.trials) == ([], [])


def test_a_rubric_that_reads_one_field_many_times_is_refused_as_soon_as_it_passes_the_limit(host):
    rubric = {"reads": {f"copy{n}": "output" for n in range(200)}, "criterion": "Is it sound?"}
    with (
        mock.patch.object(prompts, "text_at", wraps=prompts.text_at) as reading,
        pytest.raises(UnfitItem, match="more than 16,777,216 characters"),
    ):
        host.vote(claim_of(item={"output": "x" * 1_000_000}), rubrics={"sound": rubric})
    assert reading.call_count == 17
