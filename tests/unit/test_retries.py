"""The two retry policies: of a step across its attempts, and of one call to a model."""

import time

import pytest

from tests.support.steps import claim_of
from tiergate_inference.llm.thinking import TRIAL
from tiergate_inference.server import Model, Reply, Request
from tiergate_models.interruptions import Abandoned, TryAgain
from tiergate_models.scoring.votes import UnusableVote
from tiergate_net.calls import CallFailed, CallTimedOut, ServerBusy, ServerDown, ServerFault
from tiergate_worker.inference.calls import Calls
from tiergate_worker.inference.meter import Meter
from tiergate_worker.inference.served_models import ServedModels
from tiergate_worker.steps.retries import attempted


def raising(error):
    def work():
        raise error

    return work


@pytest.mark.parametrize(
    ("attempt", "error"), [(1, TryAgain("x")), (4, TryAgain("x")), (5, TryAgain("x", counts=False)), (5, Abandoned())]
)
def test_a_step_goes_back_or_is_dropped(attempt, error):
    with pytest.raises(type(error)):
        attempted(attempt, raising(error), str)


@pytest.mark.parametrize(("attempt", "error"), [(5, TryAgain("final")), (1, ValueError("final"))])
def test_a_lasting_fault_or_one_on_the_last_attempt_is_the_result(attempt, error):
    assert attempted(attempt, raising(error), str) == "final"


def test_work_is_not_touched_after_its_last_attempt():
    assert attempted(5, lambda: "done", str) == "done"
    assert attempted(6, lambda: "done", str) == "gave up after 5 attempts, whose workers died"


class Server:
    """Raises or replies with each of its answers in turn."""

    name = None

    def __init__(self, *answers):
        self.answers, self.requests = iter(answers), []

    def flaw(self):
        return None

    def models(self):
        return [Model("alpha", None)]

    def chat(self, model, request, wait):
        if request.messages == TRIAL.messages:
            return Reply("Yes", [], cut=False, tokens_used=1)
        self.requests.append(request)
        if isinstance(answer := next(self.answers), Exception):
            raise answer
        return Reply(answer, [], cut=False, tokens_used=1)


def offer_of(*answers, elsewhere=()):
    served = ServedModels(Server(*answers), 1)
    served.refresh()
    served.served_elsewhere = set(elsewhere)
    return served


def ask(served, attempt=1, seconds=60, **options):
    def read(reply):
        if reply.text != "Yes":
            raise UnusableVote("no score")
        return reply.text

    calls = Calls(served, "alpha", {}, Meter(None, claim_of(attempt=attempt)), time.monotonic() + seconds, **options)
    return calls.ask(Request([{"role": "user", "content": "Well?"}], 1), read)


@pytest.mark.parametrize("first", [ServerFault("500"), ServerBusy("429", 0.01), "Hmm"])
def test_a_call_gets_one_more_try(first):
    assert ask(offer_of(first, "Yes")) == "Yes"


@pytest.mark.parametrize(
    ("answers", "counts", "delay"),
    [
        ([ServerFault("500")] * 2, True, 0),
        ([ServerDown("refused")], False, 0),
        ([ServerFault("reset"), ServerDown("refused")], True, 0),
        ([ServerBusy("429", 600)], True, 600),
    ],
)
def test_a_fault_of_the_server_hands_the_step_back(answers, counts, delay):
    with pytest.raises(TryAgain) as caught:
        ask(offer_of(*answers))
    assert (caught.value.counts, caught.value.delay) == (counts, delay)


@pytest.mark.parametrize(
    ("elsewhere", "attempt", "error"), [(["alpha"], 1, TryAgain), (["alpha"], 2, CallTimedOut), ([], 1, CallTimedOut)]
)
def test_a_call_that_times_out_gets_one_try_on_another_host(elsewhere, attempt, error):
    with pytest.raises(error):
        ask(offer_of(CallTimedOut("slow"), elsewhere=elsewhere), attempt)


def test_a_refusal_is_final_and_no_call_starts_without_time():
    with pytest.raises(CallFailed, match="400"):
        ask(offer_of(CallFailed("400"), "Yes"))
    with pytest.raises(CallFailed, match="timeout ran out"):
        ask(served := offer_of("Yes"), seconds=0)
    assert served.server.requests == []


@pytest.mark.parametrize(("optional", "offered"), [(True, ["alpha"]), (False, [])])
def test_critiques_that_are_cut_short_do_not_make_a_host_stand_aside(optional, offered):
    served = offer_of(*[CallTimedOut("slow")] * 3, elsewhere=["alpha"])
    for _ in range(3):
        with pytest.raises(CallTimedOut):
            ask(served, attempt=2, optional=optional)
    assert list(served.current()) == offered
