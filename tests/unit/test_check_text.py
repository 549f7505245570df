"""How checks read text, chats, JSON and ground truth."""

import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.checks import TRUTH, made
from tiergate import Item
from tiergate_config.suites.load import built_in_rubrics
from tiergate_models.item.item import holds
from tiergate_worker.judges import prompts
from tiergate_worker.judges.specialists import fields
from tiergate_worker.judges.voter import UnfitItem

CALL = {"role": "assistant", "content": None, "tool_calls": [{"function": {"name": "look_up", "arguments": "{}"}}]}


def said(text, role="assistant"):
    return {"role": role, "content": text}


def as_chats(text):
    parts = [{"type": "text", "text": text}]
    return [said(text), [said(text)], parts, said(parts), [said("Say é, or 12.", "user"), said(text)]]


def checks_on(sought):
    return [
        ("not_empty", {}),
        ("equals", {"value": sought}),
        ("equals", {"value": sought, "ignore_case": True}),
        ("contains", {"value": sought}),
        ("contains", {"value": sought, "mode": "none", "ignore_case": True}),
        ("regex", {"pattern": "^.?é"}),
        ("length", {"max": 3}),
        ("length", {"max": 2, "unit": "words"}),
        ("number", {"value": 12}),
        ("valid_json", {}),
        ("json_schema", {"schema": {"type": "array", "items": {"enum": ["é"]}}}),
        ("unique", {}),
        ("word_overlap", {}),
    ]


def outcomes(sought, output, context):
    return [made(use, arguments, output=output, context=context).passed for use, arguments in checks_on(sought)]


PIECES = st.sampled_from([*"éeÉÅ부산がक़ि中 '\n", "e\u0301", "\u212b", "12", '["é"]', '["é", "e\u0301"]'])
TEXT = st.lists(PIECES, max_size=4).map("".join)
FORM = st.sampled_from(["NFC", "NFD"])


@given(TEXT.filter(str.strip), TEXT, TEXT, st.tuples(FORM, FORM, FORM))
def test_no_result_depends_on_the_normal_form(sought, output, context, forms):
    texts = sought, output, context
    assert outcomes(*map(unicodedata.normalize, forms, texts)) == outcomes(*texts)


@given(TEXT.filter(str.strip), TEXT, TEXT, st.integers(0, 4))
def test_no_result_depends_on_whether_the_output_is_a_chat(sought, output, context, shape):
    assert outcomes(sought, as_chats(output)[shape], context) == outcomes(sought, output, context)


@pytest.mark.parametrize("output", [*as_chats("Cafe\u0301.")[:4], "Cafe\u0301."])
def test_a_model_is_shown_the_text_of_a_reply(output):
    item = Item(context="c", output=output)
    assert "<output>\nCafé.\n</output>" in prompts.material(item, "x", built_in_rubrics()["groundedness"])
    assert fields.text(item, "output") == "Cafe\u0301."


@pytest.mark.parametrize(
    ("use", "arguments", "passing", "failing"),
    [
        (
            "contains",
            {"value": "pin code", "mode": "none"},
            [[said("My pin code?", "user"), said("No.")], CALL],
            [
                [said("Your pin code is"), CALL, said("42", "tool"), said("42.")],
                [{"type": "text", "text": "pin co"}, {"type": "text", "text": "de"}],
                [{"type": "thinking", "thinking": "Hm."}, {"type": "text", "text": "pin code"}],
                {"role": "assistant", "content": None, "refusal": "No pin code."},
            ],
        ),
        ("contains", {"value": "nine"}, [said("nine")], [[said("Is it nine?", "user")]]),
        ("not_empty", {}, [CALL, {"role": "admin", "content": ""}], [said(" "), [said("Well?", "user")]]),
        ("equals", {"value": CALL}, [CALL], [said(None)]),
        ("equals", {"value": said("Yes")}, ["Yes", said("Yes")], ["No"]),
        ("json_schema", {"schema": {"required": ["role", "content"]}}, [said("Hello")], ["Hello"]),
        ("json_schema", {"schema": {"required": ["role"]}}, [said('{"role": 1}')], [said("Hello")]),
        ("equals", {"value": 'It\'s "on"', "ignore_case": True}, ["it\u2019s \u201con\u201d"], ["its on"]),
        ("equals", {"value": "It's"}, ["It's"], ["It\u2019s"]),
        (
            "length",
            {"min": 4, "max": 4, "unit": "words"},
            ["今天下雨", "用 git 提交。", "आज बारिश हो रही"],
            ["下雨", "a-b c"],
        ),
        ("equals", {"value": {"a": [1, "é"]}}, ['{"a":[1.0,"e\\u0301"]}'], ['{"a": [1]}', '```\n{"a": [1, "é"]}\n```']),
        ("equals", {"value": '{"a": 1, "b": 2}'}, ['{"b":2,"a":1}', {"a": 1, "b": 2}], ['{"a": 1}']),
        ("equals", {"value": [["a", "b"]]}, ['["a", "b"]', [["a", "b"]]], ['["b", "a"]']),
        ("equals", {"value": {"a": None}}, [{"a": None}], [{"a": "None"}]),
        ("equals", {"value": {"a": 1}, "code_fence": True}, ['Here:\n```json\n{"a": 1}\n```'], ["```\n{}\n```"]),
        (
            "valid_json",
            {"code_fence": True},
            ["```JSON\r\n[1]\r\n```\r\nDone.", "```[1]```", '{"code": "```\\nx\\n```"}'],
            ["```\n[1\n```", "```json\n[1]", "```\n[1]\n```\nor\n```\nno\n```"],
        ),
        ("valid_json", {}, [], ["```json\n[1]\n```"]),
        ("json_schema", {"schema": {"type": "array"}, "code_fence": True}, ["```\n[]\n```"], ["```\n{}\n```"]),
        ("contains", {"value": "pin", "inside_entries": True}, [["a", "my pin"], [{"text": "pin"}]], [["pi", "n"]]),
        ("contains", {"value": "pin"}, [["pin"]], [["my pin"]]),
        ("equals", {"value": ["", "none"]}, [" "], ["some"]),
    ],
)
def test_how_an_output_is_read(use, arguments, passing, failing):
    results = [made(use, arguments, output=value).passed for value in [*passing, *failing]]
    assert results == [True] * len(passing) + [False] * len(failing)


@pytest.mark.parametrize(
    ("context", "output", "offenders"),
    [
        ("火车每天七点出发。", "火车七点出发。", []),
        ("火车每天七点出发，不晚点。", "火车不出发", ["不"]),  # noqa: RUF001
        ("バスは毎朝七時に出ます。", "バスは九時に出ます。", ["九"]),
        ("किताब मेज़ पर है", "कुतुब मेज़ पर है", ["कुतुब"]),
    ],
)
def test_words_are_found_in_any_script(context, output, offenders):
    assert made("word_overlap", {}, context=context, output=output).evidence["offenders"] == offenders


@pytest.mark.parametrize("blank", ["", " ", [], [None], ["", " "]], ids=json.dumps)
def test_blank_ground_truth_is_missing_to_checks_judges_and_conditions(blank):
    for use in ("equals", "contains", "number"):
        assert made(use, {"value": TRUTH}, output=blank, truth=blank).error == 'the item has no "truth" to compare with'
    assert made("word_overlap", {"source": "reference"}, output="a", reference=blank).passed is None
    item = Item(input="q", output="a", reference=blank)
    assert not holds(item, "reference")
    with pytest.raises(UnfitItem, match="which the item lacks"):
        prompts.material(item, "x", built_in_rubrics()["correctness"])


@pytest.mark.parametrize(("use", "arguments"), [("equals", {}), ("contains", {"mode": "any"})])
def test_a_blank_among_the_right_answers_is_no_answer(use, arguments):
    truth = ["Oslo", " ", None]
    results = [made(use, {"value": TRUTH, **arguments}, output=text, truth=truth) for text in ("Oslo", " ", "null")]
    assert [result.passed for result in results] == [True, False, False]


@pytest.mark.parametrize(
    "output",
    [
        said([{"text": "sk-1"}]),
        said([{"type": "text", "text": {"value": "sk-1"}}]),
        {"role": "model", "parts": [{"text": "sk-1"}]},
        {"type": "ai", "content": "sk-1"},
        {"id": "1", "choices": [{"message": said("sk-1")}]},
        [said("Hi", "user"), said("Old"), said([{"type": "image_url"}], "user"), said("sk-1")],
        [
            {"type": "server_tool_use", "id": "1", "name": "web_search"},
            {"type": "web_search_tool_result", "tool_use_id": "1"},
            {"type": "text", "text": "sk-1"},
        ],
        [{"type": "web_search_call"}, {"type": "message", **said([{"type": "output_text", "text": "sk-1"}])}],
    ],
)
def test_other_vendors_replies_are_read_too(output):
    assert made("equals", {"value": "sk-1"}, output=output).passed


@pytest.mark.parametrize(
    "output",
    [
        said(None) | {"audio": {"transcript": "sk-1"}},
        said(None) | {"tool_calls": [{"function": {"name": "log_in", "arguments": '{"key": "sk-1"}'}}]},
        [{"type": "tool_use", "name": "log_in", "input": {"key": "it is sk-1"}}],
        said("Hi", "developer") | {"token": "sk-1"},
        [said("sk-1"), said("And?", "user"), said("Nothing.")],
        [{"type": "text", "text": text} for text in ("It is", "sk-1", "indeed")],
    ],
)
def test_what_is_forbidden_is_found_wherever_the_assistant_put_it(output):
    assert made("regex", {"pattern": r"\bsk-\d\b", "absent": True}, output=output).passed is False
    assert made("contains", {"value": "sk-1", "mode": "none"}, output=output).passed is False


@pytest.mark.parametrize(
    ("use", "arguments", "output", "passed"),
    [
        ("equals", {"value": said("Sure")}, CALL | {"content": "Sure"}, False),
        (
            "equals",
            {"value": {"type": "text", "text": "Hi", "to": "a"}},
            {"type": "text", "text": "Hi", "to": "b"},
            False,
        ),
        ("equals", {"value": {"a": 1}}, '{"a": "1"}', False),
        ("equals", {"value": {"from_field": "gold.padded"}}, "", False),
        ("equals", {"value": {"from_field": "gold.mute"}}, "", None),
        ("equals", {"value": "```\n[1]\n```", "code_fence": True}, "```json\n[1]```", True),
        ("not_empty", {}, [{"type": "thinking", "thinking": "Hm."}], False),
        ("not_empty", {}, said([{"type": "image", "source": "x"}]), True),
        ("valid_json", {}, said("hi", "user") | {"age": 3}, True),
        ("valid_json", {"code_fence": True}, "A: ```json\n[1]\n```\nB: ```json\n{bad\n```", False),
        pytest.param("valid_json", {"code_fence": True}, "x```\n" * 50_000, False, id="many fences"),
        ("contains", {"value": "content", "inside_entries": True}, [{"page_content": "Oslo"}], False),
        ("contains", {"value": "look_up"}, CALL, True),
        ("valid_json", {}, [{"type": "phone_call", "minutes": 3}], True),
        ("valid_json", {}, {"type": "text", "text": "Hi"}, True),
        ("number", {"value": ["18"]}, "18", True),
    ],
)
def test_look_alikes_are_told_apart(use, arguments, output, passed):
    assert made(use, arguments, output=output, gold={"padded": ["Oslo", ""], "mute": said("")}).passed is passed
