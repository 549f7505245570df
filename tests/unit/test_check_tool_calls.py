import pytest

from tests.support.chats import VENDORS, anthropic, openai
from tests.support.checks import made

OSLO, ROME, CLOCK = ("weather", {"city": "Oslo"}), ("weather", {"city": "Rome"}), ("clock", {})
BROKEN = ("weather", '{"city": "Oslo"')
MODES = ["strict", "unordered", "subset", "superset"]


def calls(*pairs):
    return [pair if isinstance(pair, str) else {"name": pair[0], "arguments": pair[1]} for pair in pairs]


@pytest.mark.parametrize("vendor", VENDORS)
@pytest.mark.parametrize(
    ("rounds", "expected", "passing"),
    [
        ([[OSLO], [CLOCK]], [OSLO, CLOCK], MODES),
        ([[OSLO, ROME]], [OSLO, ROME], MODES),
        ([[ROME, OSLO]], [OSLO, ROME], ["unordered", "subset", "superset"]),
        ([[OSLO, ROME]], ["weather", OSLO], ["unordered", "subset", "superset"]),
        ([[OSLO, CLOCK]], [OSLO], ["superset"]),
        ([[OSLO, OSLO]], [OSLO], ["superset"]),
        ([[OSLO]], [OSLO, OSLO], ["subset"]),
        ([[ROME]], [OSLO], []),
        ([[OSLO]], [("weather", {})], []),
        ([], [], MODES),
        ([], [OSLO], ["subset"]),
        ([[CLOCK]], [], ["superset"]),
        ([[BROKEN]], [OSLO], []),
        ([[BROKEN, OSLO]], [OSLO], ["superset"]),
        ([[BROKEN]], ["weather"], MODES),
        ([[("add", {"a": 1.0, "b": [2]})]], [("add", {"b": [2.0], "a": 1})], MODES),
        ([[("add", {"a": True})]], [("add", {"a": 1})], []),
        ([[("add", {"a": "1"})]], [("add", {"a": 1})], []),
    ],
)
def test_each_mode(vendor, rounds, expected, passing):
    item = {"messages": vendor(*rounds), "wanted": calls(*expected)}
    results = {mode: made("tool_calls", {"expected": {"from_field": "wanted"}, "mode": mode}, **item) for mode in MODES}
    assert {mode: result.passed for mode, result in results.items()} == {mode: mode in passing for mode in MODES}


def test_a_failure_names_the_calls():
    assert made("tool_calls", {"expected": ["clock"]}, messages=openai([BROKEN])).message == (
        r"""not called: clock; not expected: weather("{\"city\": \"Oslo\"", which is no JSON object)"""
    )


@pytest.mark.parametrize(
    "expected",
    [
        "weather",
        '[{"name": "weather"}]',
        {"name": "weather", "args": {"city": "Oslo"}},
        [{"name": "weather", "input_parameters": None, "description": "From another tool's file."}],
        openai([OSLO])[2]["tool_calls"],
        anthropic([OSLO]),
    ],
)
def test_what_is_expected_may_be_written_in_several_ways(expected):
    assert [made("tool_calls", {"expected": expected}, messages=openai([call])).passed for call in (OSLO, CLOCK)] == [
        True,
        False,
    ]


@pytest.mark.parametrize(
    "item",
    [
        {"output": openai([OSLO])[2]},
        {"output": {"choices": [{"message": openai([OSLO])[2]}]}},
        {"output": anthropic([OSLO])[1]["content"]},
        {"tool_calls": openai([OSLO])[2]["tool_calls"]},
    ],
)
def test_the_calls_may_stand_outside_messages(item):
    assert made("tool_calls", {"expected": calls(OSLO)}, **item).passed


@pytest.mark.parametrize(
    ("expected", "said"),
    [
        ([{"name": "weather", "argumnts": {}}], 'did you mean "arguments"'),
        ([{"city": "Oslo"}], "is not a call"),
        ([None], "is not a call"),
    ],
)
def test_an_expectation_that_cannot_be_read_matches_nothing(expected, said):
    assert said in made("tool_calls", {"expected": expected}, messages=openai([OSLO])).error
