"""Every vendor's shape is read alike, and what is only half known is an error."""

import json

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.support import shapes
from tests.support.checks import made
from tests.support.shapes import Exchange
from tiergate import Item
from tiergate_evaluators.plugins.calls import run_checks
from tiergate_evaluators.plugins.isolation import isolated
from tiergate_models.suite import Check, Rubric
from tiergate_worker.judges import prompts
from tiergate_worker.judges.specialists import fields
from tiergate_worker.judges.voter import UnfitItem

WORDS = st.sampled_from(["Oslo", "snows", "mild", "42", "é", "中", '"so"', "<b>", "\n-", "[1]", "No."])
TEXT = st.lists(WORDS, min_size=1, max_size=4).map(" ".join).map(str.strip)
VALUES = st.dictionaries(st.sampled_from(["city", "days"]), WORDS | st.integers(0, 9), min_size=1)
CALLS = st.lists(st.tuples(st.sampled_from(["weather", "clock"]), VALUES, VALUES), max_size=2).map(tuple)
CHECKS = [
    Check(use="not_empty"),
    Check(use="equals", value="mild"),
    Check(use="contains", value="snows"),
    Check(use="contains", value="Oslo", mode="none"),
    Check(use="contains", value="snows", field="thoughts"),
    Check(use="regex", pattern="^No"),
    Check(use="length", max=9),
    Check(use="number", value=42),
    Check(use="valid_json"),
    Check(use="tool_calls", expected=["weather"]),
    Check(use="word_overlap", source="input"),
]


def shown(fields, *reads):
    return prompts.material(Item(**fields), "d", Rubric(criterion="Good?", reads=list(reads)))


@settings(max_examples=15, phases=[Phase.generate])
@given(st.builds(Exchange, TEXT, CALLS, TEXT, TEXT))
def test_one_conversation_gives_the_same_results_and_prompts_in_every_shape(exchange):
    def results(item):
        return [(each.passed, each.message) for each in isolated([], run_checks, 30)(CHECKS, item)]

    items = shapes.items(exchange)
    expected = results(plain := items["openai"])
    for name, item in items.items():
        assert fields.text(Item(**item), "output") == exchange.answer, name
        assert shown(item, "input", "output") == shown(plain, "input", "output"), name
        assert shown(item, "messages") == shown(plain, "messages"), name
        if exchange.calls or "reply" not in name:  # Text alone cannot show that no tool was called.
            assert results(item) == expected, name


def test_what_all_of_those_shapes_come_to():
    assert shown(shapes.items(Exchange())["gemini"], "messages", "output", "thoughts") == (
        '<messages>\nUser: What is the weather?\nAssistant calls weather: {"city": "Oslo"}\n'
        'Result of weather: {"degrees": 12}\nAssistant: It is mild.\n</messages>\n'
        "<output>\nIt is mild.\n</output>\n<thoughts>\nPerhaps it snows.\n</thoughts>\n"
    )


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("<think>Ghent?", ""),
        ("Ghent?</think>", ""),
        ("\n<Thinking>`Ghent`</Thinking> Liege", "Liege"),
        ("<think>I close with `</think>`. Ghent?</think>Liege", "Liege"),
        ("<think>Ghent?</think>One.\n<think>Ghent!</think>\nTwo.", "One.\nTwo."),
        ("<think>a</think>Liege\n<think>Or Ghent", "Liege"),
        ("<|channel|>analysis<|message|>Ghent", ""),
        ("analysisThey may mean Ghent.assistantfinalLiege", "Liege"),
        ("Ghent, in ``` fences.\n</think>\n\n```\nLiege\n```", "```\nLiege\n```"),
        ("<think>Use <reasoning>a</reasoning>. Ghent? Or", ""),
        ('<think>Not "Ghent"</think>"Liege"', '"Liege"'),
        ("Maybe Ghent </think> it is Liege", "it is Liege"),
        ("\ufeff<|START_THINKING|>Ghent?<|END_THINKING|><|START_RESPONSE|>Liege<|END_RESPONSE|>", "Liege"),
        ("Ghent<|end|><|start|>assistant<|channel|>final<|message|>Liege", "Liege"),
        ("analysisGhent, or", ""),
        ("Thinking...\nGhent?\n...done thinking.\n\nLiege", "Liege"),
        ('<details type="reasoning" done="true">Ghent?</details>\nLiege', "Liege"),
        ("<|channel>thought\nGhent?<channel|>Liege", "Liege"),
    ],
)
def test_a_thought_is_no_part_of_the_answer(text, answer):
    item = Item(output=text)
    assert (item.output, item.get("raw_output")) == (answer, text)
    assert "Ghent" in item.get("thoughts")
    assert made("contains", {"value": "Ghent"}, output={"role": "assistant", "content": text}).passed is False


@pytest.mark.parametrize(
    "text",
    [
        "Put it between the <think> and </think> tags.",
        "Strip `<think>` and `</think>` first.\n",
        "Like so:\n```\n<think>a</think>\n```",
        '{"template": "<think>a</think>b"}',
        "<reply><reasoning>Because.</reasoning></reply>",
        "It is so. R1 writes <think>...</think> first.",
        "Use the **<think>** tag (<think>), or “<think>”.",
        "The closing tag is </think>",
        "模型用<think>标签",
        "    re.sub(r'<think>.*?</think>', '', s)",
        "~~~\n<think>a</think>\n~~~",
        "analysis shows that it is mild",
    ],
)
def test_a_tag_that_is_talked_about_stays(text):
    assert Item(output=text).output == text


def test_other_fields_keep_their_tags():
    assert made("contains", {"value": "a</think>", "field": "diff"}, diff="+<think>a</think>").passed


CHUNK = {"object": "chat.completion.chunk", "choices": [{"delta": {"content": "vou"}}]}
WHOLE = shapes.replies(Exchange())


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ({"role": "assistant", "content": [{"type": "novel", "words": "voucher"}]}, "a part of no known shape"),
        ([{"role": "user", "content": "Hi"}, {"role": "clerk", "content": "voucher"}], "a message of no known shape"),
        ([{"role": "user", "content": "Hi"}, {"role": "assistant", "says": "voucher"}], "a message of no known shape"),
        ({"role": "assistant", "content": {"voucher": 1}}, "a part of no known shape"),
        ({"role": "assistant", "tool_calls": [{"function": {"arguments": "voucher"}}]}, "a tool call of no known"),
        ({"choices": WHOLE["completion"]["choices"] * 2}, "2 choices"),
        ({"error": {"message": "Rate limit reached", "type": "requests"}}, "an error, and not a reply"),
        ('{"object": "error", "message": "No such model"}', "an error, and not a reply"),
        (json.dumps({"role": "assistant", "content": [{"type": "novel"}]}), "a part of no known shape"),
        ([{"role": "user", "content": "Hi"}, {"role": "clerk", "text": "voucher"}], "a message of no known shape"),
        (WHOLE["response"] | {"status": "queued"}, "is queued"),
        ('[{"role": "user", "content": "Hi"}, {"role": "assi', "cut short"),
        ("[HumanMessage(content='Hi'), AIMessage(content='No')]", "printed by Python"),
        (json.dumps(WHOLE["gemini"]) * 2, "a stream"),
        ('{"choices": []}\n' + json.dumps(CHUNK), "a stream"),
        ([CHUNK, CHUNK], "a stream"),
        ([WHOLE["gemini"], WHOLE["gemini"]], "a stream"),
        (json.dumps([CHUNK, CHUNK]), "a stream"),
        ("data: vou\n\ndata: cher\n\n", "a stream"),
        (
            '{"model": "m", "response": "vou", "done": false}\n{"model": "m", "response": "cher", "done": true}',
            "a stream",
        ),
    ],
)
def test_what_is_half_known_is_an_error(output, cause):
    assert cause in made("contains", {"value": "voucher", "mode": "none"}, output=output).error
    assert cause in made("not_empty", {}, messages=output).error
    with pytest.raises(UnfitItem, match=cause):
        shown({"output": output}, "output")


@pytest.mark.parametrize(
    "output",
    [
        [{"type": "system", "content": "Disk full"}, {"type": "promotion", "content": "Sale"}],
        {"candidates": [{"name": "Oslo"}]},
        {"choices": ["a", "b"]},
        {"answer": "B", "usage_metadata": {}},
        {"output": "B", "message": {"role": "assistant", "content": "ok"}},
        [{"name": "first", "role": "developer", "text": "Hi"}],
        {"type": "ai", "text": "x", "confidence": 0.1},
        [{"type": "text", "text": "Name", "required": False}],
        {"type": "program", "name": "MBA"},
        {"type": "phone_call", "call_id": "1"},
        {"model": "Corolla", "done": False},
        {"error": {"code": 404, "message": "No such order"}},
        {"response": "Hi", "done": True},
        [{"role": "user", "name": "first"}, {"role": "admin", "name": "second"}],
    ],
)
def test_data_that_resembles_a_reply_stays_data(output):
    assert shown({"output": output}, "output") == f"<output>\n{json.dumps(output)}\n</output>\n"


THOUGHT = {"type": "thought", "summary": [{"type": "text", "text": "Snow?"}]}


def message_item(text):
    return {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}]}


@pytest.mark.parametrize(
    ("output", "answer"),
    [
        ({"role": "assistant", "reasoning_content": "Snow?"}, ""),
        ({"role": "assistant"}, ""),
        (
            {
                "status": "completed",
                "steps": [THOUGHT, {"type": "model_output", "content": [{"type": "text", "text": "A"}]}],
            },
            "A",
        ),
        ({"custom_id": "1", "response": {"body": WHOLE["completion"]}}, "It is mild."),
        ({"custom_id": "1", "result": {"message": WHOLE["anthropic"]}}, "It is mild."),
        ({"generations": [[{"message": WHOLE["langchain"]}]]}, "It is mild."),
        ({"agent": {"messages": [WHOLE["langchain"]]}}, "It is mild."),
        (
            {"role": "model", "parts": [{"text": "Ly"}, {"text": None}, {"text": "on costs $"}, {"text": "45"}]},
            "Lyon costs $45",
        ),
        ({"object": "response", "output": [message_item("One."), message_item("Two.")]}, "One.\nTwo."),
    ],
)
def test_the_answer_in_rarer_shapes(output, answer):
    assert made("equals", {"value": answer}, output=output).evidence["actual"] == answer


def test_json_that_a_model_wrote_is_checked_as_json():
    assert made("valid_json", {}, output='{"role": "assistant", "content": "Hello"}').passed
    assert made("valid_json", {}, output=json.dumps(WHOLE["completion"])).passed is False


@pytest.mark.parametrize("field", ["messages", "output"])
def test_a_chat_that_ends_in_a_question_has_no_answer(field):
    chat = [*shapes.openai(Exchange()), {"role": "user", "content": "And tomorrow?"}]
    assert Item(**{field: chat}).input == "And tomorrow?"
    assert made("contains", {"value": "mild"}, **{field: chat}).passed is False


def test_a_hosted_tools_results_are_kept_and_an_image_is_only_named():
    search = {"type": "file_search_call", "id": "f", "queries": ["hours"], "results": [{"text": "Nine.", "score": 1}]}
    picture = {"role": "user", "parts": [{"text": "This?"}, {"inlineData": {"mimeType": "image/png", "data": "AAAA"}}]}
    assert shown({"messages": [picture, search]}, "messages").splitlines()[1:4] == [
        "User: This? [image]",
        'Assistant calls file_search: {"queries": ["hours"]}',
        'Result of file_search: [{"text": "Nine.", "score": 1}]',
    ]


@pytest.mark.parametrize(
    "output",
    [
        {"type": "function_call", "call_id": "1", "name": "refund", "arguments": "{}"},
        {"function_call": {"name": "refund", "arguments": "{}"}},
        {"type": "ai", "content": "", "additional_kwargs": {"function_call": {"name": "refund", "arguments": "{}"}}},
        {
            "type": "ai",
            "tool_calls": [{"name": "refund", "args": {}, "id": "1"}],
            "function_call": {"name": "refund", "arguments": "{}"},
        },
        {"role": "assistant", "content": "Done.", "executed_tools": [{"type": "refund", "arguments": "{}"}]},
        [{"type": "tool-call", "toolCallId": "1", "toolName": "refund", "args": {}}],
        "<|channel|>commentary to=functions.refund <|constrain|>json<|message|>{}<|call|>",
    ],
)
def test_a_call_is_found_wherever_it_stands(output):
    assert Item(output=output).get("tool_calls") == [{"name": "refund", "arguments": {}}]
