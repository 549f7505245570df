from contextlib import closing

import pytest

from tiergate_config.suites.fields import ground_truth
from tiergate_config.suites.load import resolve_suite
from tiergate_config.yaml_file import FileError
from tiergate_console.apps import fields
from tiergate_console.apps.app import Failed, Reply
from tiergate_console.apps.functions import FunctionApp
from tiergate_console.apps.prompts import Prompt
from tiergate_console.apps.truth import Blind
from tiergate_models.item.item import Item

USER, ANSWER = {"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Hello"}
CALL = {"role": "assistant", "tool_calls": [{"id": "1", "function": {"name": "look", "arguments": "{}"}}]}
RESULT = {"role": "tool", "tool_call_id": "1", "content": "found"}


def answered(value, read=("output",), **item):
    return Item.model_validate(fields.answered(fields.unanswered(Item(**item)), Reply(value, 0.25), read))


def test_an_earlier_answer_is_neither_shown_to_the_app_nor_judged_as_its_own():
    item = Item(messages=[USER, CALL, RESULT, ANSWER], label=1, cost=3, reference="r")
    assert fields.given(fields.unanswered(item), Blind()) == {"messages": [USER], "input": "Hi"}
    new = answered("Bye", messages=[USER, CALL, RESULT, ANSWER], label=1, latency_ms=9)
    assert (new.output, new.label, new.get("tool_calls"), new["latency_ms"]) == ("Bye", None, None, 250)


@pytest.mark.parametrize("reply", [[CALL, RESULT, ANSWER], {"messages": [USER, CALL, RESULT, ANSWER]}])
@pytest.mark.parametrize("item", [{"input": "Hi"}, {"messages": [USER]}])
def test_an_agent_may_return_its_own_turns_or_the_whole_chat(reply, item):
    assert answered(reply, **item)["messages"] == [USER, CALL, RESULT, ANSWER]


@pytest.mark.parametrize(
    "reply", [{"messages": [USER]}, {"messages": [CALL, RESULT]}, {}, {"context": ["a"]}, "\ud800"]
)
def test_a_reply_without_an_answer_is_a_failed_call(reply):
    with pytest.raises(Failed):
        answered(reply, messages=[USER, ANSWER, USER])


def test_a_retriever_needs_no_output_and_a_message_or_number_is_one():
    assert answered({"retrieved_ids": [1]}, read=["retrieved_ids"])["retrieved_ids"] == [1]
    assert [answered(each).output for each in (ANSWER, 0, [])] == [ANSWER, 0, []]


def prompt(folder, text, name="p.txt"):
    (folder / name).write_bytes(text.encode())
    return Prompt(folder / name)


def test_item_text_in_a_prompt_stays_text(tmp_path):
    item = {"input": "{{ 7 * 7 }} {% if x %} <b>&", "context": ["one", "{{ input }}"]}
    filled = prompt(tmp_path, "\ufeff{{ context }}\r\nQ: {{ input }}{% if hint %}{{ hint }}{% endif %}\r\n").messages(
        item
    )
    assert filled == [{"role": "user", "content": "one\n\n{{ input }}\nQ: {{ 7 * 7 }} {% if x %} <b>&"}]


def test_a_prompt_that_reads_no_field_is_a_system_message(tmp_path):
    assert prompt(tmp_path, "Be brief.").messages({"messages": [USER]}) == [
        {"role": "system", "content": "Be brief."},
        USER,
    ]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("{{ inptu }}", 'reads "inptu", which the item lacks; did you mean "input"'),
        ("{{ context }}", 'reads "context"'),
        ("{{ input.__class__.__mro__ }}", "unsafe"),
    ],
)
def test_a_prompt_that_cannot_be_filled_fails_its_call(tmp_path, text, said):
    with pytest.raises(Failed, match=said):
        prompt(tmp_path, text).messages({"input": "x", "context": None})


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("p.txt", "a\n{{ input", "p.txt:2: unexpected end"),
        ("p.txt", " ", "is empty"),
        ("p.txt", "{{ reference }}", "never shown"),
        ("p.yaml", "- role: user\n  content: {{ input }}", "p.yaml:2: put a text that begins with {{ in quotes"),
        ("p.yaml", "- {role: user, content: a}\n- {role: bot, content: b}", r"p.yaml:2: messages\[1\].role"),
        ("p.yaml", "just text", "p.yaml:1: should hold `messages`"),
    ],
)
def test_a_bad_prompt_file_is_named_with_its_line(tmp_path, name, text, said):
    with pytest.raises(FileError, match=said):
        prompt(tmp_path, text, name)


def test_no_other_name_for_the_reference_or_the_output_reaches_the_app():
    item = {"input": "q", "Ground Truth": "r", "response": "old", "__expected1": "r", "shelf": 7}
    assert fields.given(item, Blind()) == {"input": "q", "shelf": 7}


def test_an_app_cannot_replace_what_a_check_expects():
    document = {
        "name": "s",
        "tiers": [{"name": "t", "kind": "checks", "checks": [{"use": "equals", "value": {"from_field": "gold.a"}}]}],
    }
    item = fields.answered(
        {"gold": 1, "ids": 1}, Reply({"output": "x", "gold": 2, "ids": 2}, 0), [], ground_truth(resolve_suite(document))
    )
    assert (item["gold"], item["ids"]) == (1, 2)


def test_a_filtered_completion_is_a_failed_call():
    with pytest.raises(Failed, match="content_filter"):
        answered({"choices": [{"message": {"role": "assistant", "content": None}, "finish_reason": "content_filter"}]})


def test_a_prompt_reads_a_column_with_spaces(tmp_path):
    assert prompt(tmp_path, "{{ customer_name }}").messages({"Customer Name": "A"})[0]["content"] == "A"


def test_ground_truth_is_kept_back_inside_lists_and_cells():
    item = {"turns": [{"ask": "q", "expected_answer": "a"}], "meta": '{"gold_sql": "a", "db": "b"}', "best_answer": "a"}
    assert fields.given(item, Blind()) == {"turns": [{"ask": "q"}], "meta": '{"db": "b"}'}


@pytest.mark.parametrize(
    "reply",
    [
        {"prompt_feedback": {"block_reason": "SAFETY"}},
        {"object": "response", "output": [], "incomplete_details": {"reason": "content_filter"}},
        {"output": {"choices": [{"message": ANSWER, "finish_reason": "content_filter"}]}},
    ],
)
def test_a_blocked_reply_is_a_failed_call_in_any_shape(reply):
    with pytest.raises(Failed, match="broken off"):
        answered(reply)


@pytest.mark.parametrize("entry", ["None", "object()"])
def test_a_function_may_put_other_things_than_modules_among_the_modules(tmp_path, monkeypatch, entry):
    bot = tmp_path / "bot.py"
    bot.write_text(f"import sys\nsys.modules['heavy'] = {entry}\ndef answer(item): return 'Hi'")
    monkeypatch.chdir(tmp_path)
    with closing(FunctionApp("bot:answer")) as app:
        app.check([])
        assert bot in app.files
