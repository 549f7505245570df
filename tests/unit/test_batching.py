import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.fleet import PATIENCE, eventually
from tiergate_inference.encoders.batching import LANES, Batcher
from tiergate_inference.encoders.runtime.batches import by_length
from tiergate_inference.server import Classified, Pair
from tiergate_net.calls import CallFailed, CallTimedOut, Wait


class HeldModel:
    """Its first batches wait to be released, so that later calls gather."""

    def __init__(self):
        self.batches, self.release = [], threading.Event()
        self.batcher = Batcher(self._classify)

    def _classify(self, model, pairs):
        self.batches.append((model, sorted(pair.first for pair in pairs)))
        self.release.wait(PATIENCE)
        if any(pair.first == "bad" for pair in pairs):
            raise CallFailed("it broke")
        return [Classified([[len(pair.first)]], 1) for pair in pairs]

    def fill_lanes(self, pool):
        for lane in range(LANES):
            pool.submit(self.batcher.classify, "m", [Pair("first", "")], Wait(PATIENCE))
            eventually(lambda lane=lane: len(self.batches) > lane)

    def ask(self, *calls):
        with ThreadPoolExecutor(len(calls) + LANES) as pool:
            self.fill_lanes(pool)
            asked = [
                pool.submit(self.batcher.classify, model, [Pair(text, "")], Wait(PATIENCE)) for model, text in calls
            ]
            eventually(lambda: len(self.batcher._waiting) == len(calls))
            self.release.set()
        return [str(each.exception()) if each.exception() else each.result()[0].windows[0][0] for each in asked]


def test_the_calls_that_wait_for_one_model_share_a_batch_and_get_their_own_answers():
    model = HeldModel()
    assert model.ask(("m", "a"), ("other", "bb"), ("m", "ccc")) == [1, 2, 3]
    assert sorted(model.batches[LANES:]) == [("m", ["a", "ccc"]), ("other", ["bb"])]


def test_one_bad_item_fails_no_other_in_its_batch():
    model = HeldModel()
    assert model.ask(("m", "a"), ("m", "bad"), ("m", "cccc")) == [1, "it broke", 4]
    assert model.batches[LANES] == ("m", ["a", "bad", "cccc"])


def test_a_call_that_timed_out_while_waiting_is_not_run():
    model = HeldModel()
    with ThreadPoolExecutor(LANES) as pool:
        model.fill_lanes(pool)
        with pytest.raises(CallTimedOut):
            model.batcher.classify("m", [Pair("late", "")], Wait(0.01))
        model.release.set()
    model.batcher.classify("m", [Pair("next", "")], Wait(PATIENCE))
    assert model.batches[LANES:] == [("m", ["next"])]


def test_a_call_whose_batch_hangs_ends_when_nobody_wants_it():
    model = HeldModel()
    with pytest.raises(CallTimedOut):
        model.batcher.classify("m", [Pair("hung", "")], Wait(10 * PATIENCE, lambda: not model.batches))
    model.release.set()
    assert model.batcher.classify("m", [Pair("next", "")], Wait(PATIENCE))[0].windows == [[4]]


def test_an_item_that_crashes_the_runtime_fails_no_other_in_either_lane():
    running, together = set(), threading.Barrier(LANES)
    tried = Counter()

    def classify(model, pairs):
        (text,) = (pair.first for pair in pairs)
        tried[text] += 1
        running.add(text)
        try:
            if tried[text] == 1:
                together.wait(PATIENCE)
            if tried[text] == 1 or "bad" in running:
                raise CallFailed("it died")
            return [Classified([[len(text)]], 1)]
        finally:
            running.remove(text)

    batcher = Batcher(classify)
    with ThreadPoolExecutor(2) as pool:
        bad = pool.submit(batcher.classify, "m", [Pair("bad", "")], Wait(PATIENCE))
        eventually(lambda: running)
        good = pool.submit(batcher.classify, "m", [Pair("good", "")], Wait(PATIENCE))
    assert (str(bad.exception()), good.result()[0].windows) == ("it died", [[4]])


def test_pairs_of_like_length_go_together():
    assert list(by_length([100, 10, 98, 11, 400], tokens=384, padding=0.1)) == [[1, 3], [2, 0], [4]]


@given(st.lists(st.integers(1, 512)))
def test_every_pair_is_in_one_batch_and_no_batch_is_too_large(lengths):
    batches = list(by_length(lengths, tokens=1024, padding=0.1))
    assert sorted(at for batch in batches for at in batch) == list(range(len(lengths)))
    assert all(len(batch) * max(lengths[at] for at in batch) <= 1024 for batch in batches)
