import textwrap

import pytest

from tests.support.suites import panel, suite


@pytest.fixture
def plugin(tmp_path):
    def write(code, folder="."):
        (tmp_path / folder).mkdir(exist_ok=True)
        (tmp_path / folder / "mine.py").write_text("import os, time, tiergate\n" + textwrap.dedent(code))
        return [f"{(tmp_path / folder).resolve()}/mine"]

    return write


def checks(*listed, **tier):
    return {"name": "checks", "kind": "checks", "checks": list(listed), **tier}


def test_a_check_a_judge_and_a_tier_kind_come_in_through_decorators(fleet, plugin):
    plugins = plugin("""
        @tiergate.check
        def max_words(item, *, field: str, limit: int):
            return tiergate.CheckResult(passed=len(item.get(field).split()) <= limit, evidence={"limit": limit})

        @tiergate.judge
        def blind(item, dimensions):
            print("prints are harmless")
            return 0.75 if item.label is None else 0

        @tiergate.tier
        def speed(item, *, percentile: int = 95):
            return tiergate.TierScore(score=percentile / 100, message="measured")
    """)
    tiers = [
        checks({"use": "max_words", "field": "output", "limit": 2}),
        panel({"name": "j", "use": "blind"}),
        {"name": "probe", "kind": "speed", "percentile": 50, "pass_threshold": 0.5},
    ]
    verdict = fleet.evaluate(suite(*tiers, plugins=plugins), output="two words", label=1)
    assert (verdict.outcome, [tier.score for tier in verdict.tiers]) == ("pass", [1, 0.75, 0.5])
    check, vote = verdict.tiers[0].checks[0], verdict.tiers[1].votes[0]
    assert (check.id, check.evidence, vote.method) == ("max_words", {"limit": 2}, "plugin")
    assert check.source_hash == vote.source_hash == verdict.tiers[2].source_hash != None  # noqa: E711


def test_two_suites_may_use_one_name_for_different_checks(fleet, plugin):
    outcomes = []
    for team, answer in [("red", True), ("blue", False), ("red", True)]:
        plugins = plugin(f"@tiergate.check\ndef not_empty(item): return {answer}", team)
        outcomes.append(fleet.evaluate(suite(checks({"use": "not_empty"}), plugins=plugins)).outcome)
    assert outcomes == ["pass", "fail", "pass"]


def test_edited_code_is_never_run_stale(fleet, plugin):
    results = []
    for digit in "10":
        plugins = plugin(f"@tiergate.check\ndef it(item): return bool({digit})")
        results.append(fleet.evaluate(suite(checks({"use": "it"}), plugins=plugins)).tiers[0].checks[0])
    assert [check.passed for check in results] == [True, False]
    assert results[0].source_hash != results[1].source_hash


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("raise KeyError('files')", "KeyError: 'files'"),
        ("return 'yes'", "returned 'yes', not a bool or a CheckResult"),
        ("raise SystemExit(3)", "SystemExit: 3"),
        ("time.sleep(600)", "timed out after 1 s"),
        ("import signal; signal.signal(signal.SIGALRM, signal.SIG_IGN); time.sleep(600)", "timed out after 1 s"),
        ("os._exit(9)", "died with status 9"),
    ],
)
def test_a_check_that_breaks_is_an_error_and_not_a_failure(fleet, plugin, body, cause):
    plugins = plugin(f"@tiergate.check\ndef it(item): {body}")
    verdict = fleet.evaluate(suite(checks({"use": "it"}, timeout=1), plugins=plugins))
    assert (verdict.outcome, verdict.tiers[0].status) == ("inconclusive", "error")
    assert cause in verdict.reason


@pytest.mark.parametrize("value", ["True", "1.5", "float('nan')", "tiergate.Vote(scores={'other': 1}, confidence=1)"])
def test_a_plug_in_judges_unusable_vote_is_an_error(fleet, plugin, value):
    plugins = plugin(f"@tiergate.judge\ndef it(item, dimensions): return {value}")
    verdict = fleet.evaluate(suite(panel({"name": "j", "use": "it"}), plugins=plugins))
    assert (verdict.outcome, verdict.tiers[0].votes[0].scores) == ("inconclusive", {})


ECHOES = """
    @tiergate.tier
    def probe(item, *, timeout: int = 1, weight: float = 0.5, name: str = "nameless"):
        return tiergate.TierScore(score=1, evidence=[timeout, weight, name])

    @tiergate.judge
    def remote(item, dimensions, *, model: str, method: str = "GET"):
        return tiergate.Vote(scores={"sound": 1}, confidence=1, critique=f"{method} {model}")

    @tiergate.check
    def anything(item, **given):
        return tiergate.CheckResult(passed=True, evidence=given)
"""


@pytest.mark.parametrize(
    ("keys", "given"),
    [
        ({}, [1, 0.5, "nameless"]),
        ({"timeout": 40}, [1, 0.5, "nameless"]),
        ({"timeout": 40, "with": {"timeout": 7, "name": "mine"}}, [7, 0.5, "mine"]),
        ({"with": {"timeout": {"from_field": "limit"}}}, [9, 0.5, "nameless"]),
        ({"weight": 2}, [1, 0.5, "nameless"]),
    ],
)
def test_a_tiers_plug_in_gets_what_is_under_with_and_no_other_key(fleet, plugin, keys, given):
    verdict = fleet.evaluate(suite({"name": "tier", "kind": "probe", **keys}, plugins=plugin(ECHOES)), limit=9)
    assert verdict.tiers[0].evidence == given


@pytest.mark.parametrize(
    "keys", [{"model": "any name", "method": "PUT"}, {"with": {"model": "any name", "method": "PUT"}}]
)
def test_a_judge_plug_in_takes_a_model(fleet, plugin, keys):
    verdict = fleet.evaluate(suite(panel({"name": "j", "use": "remote", **keys}), plugins=plugin(ECHOES)))
    assert (verdict.tiers[0].votes[0].critique, verdict.tiers[0].votes[0].model) == ("PUT any name", None)


def test_a_plug_in_that_takes_any_argument_gets_none_of_tiergates_keys(fleet, plugin):
    listed = [{"use": "anything", "severity": "low", "with": value} for value in ({"use": 1}, "text")]
    verdict = fleet.evaluate(suite(checks(*listed), plugins=plugin(ECHOES)))
    assert [check.evidence for check in verdict.tiers[0].checks] == [{"use": 1}, {"with": "text"}]
