import asyncio
from pathlib import Path

import pytest
import yaml

import tiergate
from tests.support.apps import EQUALS
from tests.support.suites import GATE, suite
from tiergate import _runs

ITEMS = [{"id": n, "output": "a", "reference": "ab"[n % 2]} for n in range(7)]


def test_a_run_gives_its_verdicts_in_order_across_requests(fleet, monkeypatch):
    monkeypatch.setattr(_runs, "ITEMS_PER_REQUEST", 3)

    async def later():
        async with tiergate.AsyncClient(fleet.url, fleet.key) as client:
            return await client.run(EQUALS, [tiergate.Item(**item) for item in ITEMS])

    for verdicts in (fleet.client.run(EQUALS, iter(ITEMS)), asyncio.run(later())):
        assert [(each.item_id, each.outcome) for each in verdicts] == [
            (str(n), ["pass", "fail"][n % 2]) for n in range(7)
        ]
    assert fleet.client.run(EQUALS, []) == []


def test_a_run_that_is_refused_part_way_is_cancelled(fleet, monkeypatch):
    monkeypatch.setattr(_runs, "ITEMS_PER_REQUEST", 3)
    with pytest.raises(tiergate.Refused, match=r"after the first 6 items: .*items\[1\].label"):
        fleet.client.run(EQUALS, [*ITEMS, {"label": 5}], name="refused part way")
    assert fleet.http.get("/v1/runs?name=refused part way").json()["items"][0]["status"] == "done"


@pytest.mark.parametrize("as_path", [str, Path])
def test_a_suite_file_is_stored_when_first_used_and_an_edit_counts_at_once(fleet, tmp_path, as_path):
    client, outcomes = fleet.tenant("writer").client, []
    for value in ("a", as_path.__name__):
        (tmp_path / "s.yaml").write_text(yaml.safe_dump(suite(GATE | {"checks": [{"use": "equals", "value": value}]})))
        outcomes.append(client.evaluate(as_path(tmp_path / "s.yaml"), {"output": "a"}).outcome)
    assert outcomes == ["pass", "fail"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (None, "there is no file"),
        ("name: s\ntierz: []", "s.yaml:2: tierz: unknown key"),
        ("name: s\ntiers:\n- name: t\n  kind: checks\n  checks:\n  - use: equalz", 's.yaml:6: .*did you mean "equals"'),
    ],
)
def test_a_bad_suite_file_is_refused_with_its_line_or_fails_open(fleet, tmp_path, text, said):
    if text:
        (tmp_path / "s.yaml").write_text(text)
    with pytest.raises(tiergate.Refused, match=said):
        fleet.client.submit(f"{tmp_path}/s.yaml", {})
    assert fleet.client.evaluate(tmp_path / "s.yaml", {}, fail_open=True).reason_code == "refused"


def test_assert_passes_raises_with_the_scorecard_unless_the_item_passes(fleet, monkeypatch):
    monkeypatch.setenv("TIERGATE_URL", fleet.url)
    monkeypatch.setenv("TIERGATE_API_KEY", fleet.key)
    assert tiergate.assert_passes(EQUALS, ITEMS[0]).score == 1
    with pytest.raises(
        AssertionError, match=r"(?s)Item 1  echo.*\n  same  failed.*\n    equals failed.*\n      expected: b"
    ):
        tiergate.assert_passes(EQUALS, ITEMS[1])
    with pytest.raises(AssertionError, match="inconclusive"):
        tiergate.assert_passes(EQUALS, {"output": "a"})


def test_a_client_with_no_settings_says_so_where_no_stack_runs(tmp_path, monkeypatch):
    monkeypatch.setenv("TIERGATE_HOME", str(tmp_path))
    with pytest.raises(tiergate.Unreachable, match="no local stack is running"):
        tiergate.Client().evaluate("answer", {})
    assert (tiergate.Client().evaluate(EQUALS, {}, fail_open=True).suite, list(tmp_path.iterdir())) == ("echo", [])


def conditional(when):
    return suite(GATE | {"checks": [{"use": "not_empty"}, {"use": "equals", "value": "x", "when": when}]})


@pytest.mark.parametrize(("when", "meant"), [("strict == true", "`true`"), ('kind != "a"', "'a'")])
def test_a_value_that_jmespath_would_take_for_a_field_is_refused(fleet, when, meant):
    with pytest.raises(tiergate.Refused, match=f"write {meant}"):
        fleet.client.run(conditional(when), ITEMS)


def test_a_run_warns_of_a_check_that_was_never_made(fleet):
    with pytest.warns(UserWarning, match='"equals" of tier "gate" was never made'):
        fleet.client.run(conditional("knd == '== true'"), ITEMS[:2])


def test_arguments_of_the_wrong_kind_are_named(fleet):
    with pytest.raises(tiergate.Refused, match="a list of items, not a str"):
        fleet.client.run(EQUALS, "items.jsonl")
    with pytest.raises(TypeError, match=r"must be a tiergate\.Client"):
        tiergate.assert_passes(EQUALS, {}, client=tiergate.AsyncClient())
