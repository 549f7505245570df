import json
import logging

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.checks import made
from tests.support.judging import JudgeHost
from tests.support.planted import AWS_KEY, CARD, KEY_LINES, LONG_KEY, PASSWORD, PRIVATE_KEY
from tests.support.steps import claim_of
from tests.support.suites import GATE, suite
from tiergate_config.logs import _JsonLines
from tiergate_config.suites.load import resolve_suite
from tiergate_dashboard.highlights import stretches
from tiergate_models.item.item import Item, fields_of
from tiergate_models.problems import Invalid
from tiergate_models.verdict import Finding, Vote
from tiergate_privacy.items import to_be_stored
from tiergate_privacy.masking import Masker, masked


def test_a_mask_gives_the_kind_and_a_few_characters_and_leaves_the_rest():
    text = f"Order {CARD}, key {AWS_KEY}, ana@example.com, order 12345678."
    assert masked(text) == "Order [card number …6467], key [AWS key AKIA…], ana@example.com, order 12345678."
    assert masked(masked(text)) == masked(text)


@given(st.integers(0, len(LONG_KEY) - 10), st.integers(10, 80))
def test_a_quotation_that_was_cut_anywhere_is_masked(start, length):
    said = Masker({"output": f"Use {LONG_KEY} now"}).text(f'output holds "{LONG_KEY[start : start + length]}…"')
    assert not any(LONG_KEY[at : at + 10] in said for at in range(len(LONG_KEY) - 9))


@pytest.mark.parametrize(
    ("output", "quoted"),
    [(f"password = '{PASSWORD}'", PASSWORD), ({"password": PASSWORD}, PASSWORD), (PRIVATE_KEY, KEY_LINES[1])],
)
def test_a_value_that_only_the_item_shows_to_be_secret_is_masked_wherever_a_vote_quotes_it(output, quoted):
    finding = Finding(dimension="d", reasoning=f"It says {quoted}.", evidence=quoted, sentence=quoted)
    vote = Masker({"output": output}).record(Vote(scores={"d": 0.5}, critique=quoted, findings=[finding]))
    assert quoted not in vote.model_dump_json()
    assert vote.scores == {"d": 0.5}


def test_a_masked_sentence_is_still_marked_on_the_jobs_page():
    text = f"Pay with {CARD}."
    finding = Finding(dimension="d", reasoning="No.", sentence=masked(text), start=0, end=len(text))
    assert [each.text for each in stretches(text, [finding]) if each.finding] == [text]


def test_a_log_line_and_its_traceback_are_masked():
    error = ValueError(AWS_KEY)
    record = logging.LogRecord("x", logging.ERROR, "", 0, "saw %s", (CARD,), (ValueError, error, None))
    line = json.loads(_JsonLines().format(record))
    assert (line["message"], line["exception"]) == ("saw [card number …6467]", "ValueError: [AWS key AKIA…]")


def test_a_stored_item_keeps_which_values_are_the_same_and_the_checks_still_find_them():
    gate = GATE | {"checks": [{"use": "no_pii", "allow": ["help@example.com"]}]}
    given = {"id": 7, "input": "I am ana@example.com", "db": {"password": PASSWORD, "port": 5432, "on": True}}
    item = Item(**given, output=f"ANA@example.com or help@example.com has {CARD}")
    stored = fields_of(to_be_stored(resolve_suite(suite(gate, mask="stored")), item))
    assert stored == {
        "id": "7",
        "input": "I am [masked email 1]",
        "output": "[masked email 1] or help@example.com has [masked card 2]",
        "db": {"password": "[masked secret 3]", "port": 5432, "on": True},
    }
    result = made("no_pii", {"allow": ["help@example.com"], "allow_input": True}, **stored)
    assert result.evidence == {"offenders": ["masked card in output, line 1, character 42"]}
    assert made("no_secrets", {"field": "db"}, **stored).passed is False
    assert to_be_stored(resolve_suite(suite(gate)), item) is item


def test_a_value_that_is_masked_in_one_place_is_masked_in_every_other():
    given = f"My card is {CARD}, my SSN 536-90-4399, and my password is {PASSWORD}"
    item = Item(input=given, output=f"Order {CARD}. Got it, 536904399. Log in with {PASSWORD}")
    stored = to_be_stored(resolve_suite(suite(GATE, mask="stored")), item)
    assert stored.output == "Order [masked card 1]. Got it, [masked ssn 2]. Log in with [masked secret 3]"


def test_a_diff_is_never_stored_masked():
    tier = {"name": "tests", "kind": "command", "run": ["true"]}
    with pytest.raises(Invalid, match="a masked diff could not be applied"):
        resolve_suite(suite(tier, mask="stored", repo="/repo", sandbox=False))


@pytest.mark.parametrize(("protocol", "shown"), [("openai", False), ("ollama", True)])
def test_only_a_hosted_judge_gets_the_masked_item_and_no_finding_quotes_it_there(protocol, shown):
    finding = Finding(dimension="sound", reasoning="It names ana@example.com.")
    panel = [Vote(judge="small", scores={"sound": 0.5}, confidence=0.5, findings=[finding])]
    with JudgeHost(protocol) as host:
        host.vote(claim_of(item={"output": "Ask ana@example.com."}), doubted=panel, mask="hosted")
        assert host.calls[0].prompt.count("ana@example.com") == 2 * shown
        assert ("Ask [masked email 1]." in host.calls[0].prompt) is not shown
