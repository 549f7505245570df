"""From claims' signs to a reply's chance, with regressions simple enough to work out by hand."""

import pytest

from tiergate_worker.judges.specialists.features import DOUBT
from tiergate_worker.judges.specialists.weighing import ADDS_UP, Look, chances

PLAIN = dict.fromkeys(("gap", "derived", "none", "marked_otherwise", "new_number", "computed", "worked_out"), 0)
HEAD = {"claim": {"entailed": 1}, "reply": {"weakest": 1, "claims": 1}}
TWO_LOOKS = HEAD | {"reply_again": HEAD["reply"]}


def weighed(odds, head=HEAD, again=pytest.fail, **signs):
    return chances([Look(PLAIN | signs | {"entailed": each}, head) for each in odds], head, again)


def test_twelve_fine_claims_are_as_good_as_one():
    assert weighed([2] * 12) == pytest.approx([0.8808] * 12, abs=1e-4)


def test_one_false_claim_fails_the_reply_and_no_other_claim():
    *fine, false = weighed([4, 4, 4, -4])
    assert false == pytest.approx(0.068, abs=1e-3)
    assert min(fine) > 0.99


@pytest.mark.parametrize(("odds", "read"), [([5, 0.5, 0, 1], [2, 1]), ([5, 4], []), ([-6, 0], [])])
def test_the_larger_model_reads_only_the_weakest_claims_of_an_open_reply(odds, read):
    asked = []
    weighed(odds, TWO_LOOKS, lambda doubtful: asked.extend(doubtful) or {})
    assert asked == read


def test_the_larger_models_reading_takes_the_place_of_the_first():
    assert weighed([0], TWO_LOOKS, lambda doubtful: {0: -2}) == pytest.approx([0.1192], abs=1e-4)


@pytest.mark.parametrize(
    ("odds", "computed", "chance"), [(-9, 0, DOUBT), (9, 0, DOUBT), (-9, 1, DOUBT), (9, 1, ADDS_UP)]
)
def test_arithmetic_is_doubt_and_passes_only_if_it_adds_up(odds, computed, chance):
    assert weighed([odds], derived=1, new_number=1, computed=computed) == [chance]
