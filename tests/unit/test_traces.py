import json
import random
from statistics import median

import pytest

from tests.support.falls import delay, has_a_false_alert
from tests.support.traces import chat, export, rag, retrieval, said, span
from tiergate_config.yaml_file import FileError
from tiergate_console.commands.options import _mapping, as_mapping
from tiergate_console.items.files import ItemFile, ItemOptions
from tiergate_models.item.item import Item, fields_of, text_at
from tiergate_models.scoring.falls import Watch
from tiergate_traces.items import Trace
from tiergate_traces.otlp import from_json, spans_in
from tiergate_traces.spans import is_sampled, span_from

ID = "ab" * 16
ASKS_A_TOOL = [{"type": "tool_call", "id": "c1", "name": "hours", "arguments": {"day": "Monday"}}]
LLM = {"openinference.span.kind": "LLM", "llm.input_messages.0.message.role": "user"}
LLM |= {"llm.input_messages.0.message.content": "When?", "llm.output_messages.0.message.role": "assistant"}
ANSWER = "llm.output_messages.0.message.content"


def trace(*spans, slices=()):
    return Trace(ID, [span_from(each, resource, slices) for each, resource in spans_in(from_json(export(*spans)))])


def of(*attributes, **more):
    """A root, and under it a span for each."""
    return trace(span(ID, 1), *(span(ID, n, each, **more) for n, each in enumerate(attributes, 2)))


def test_spans_in_any_order_and_twice_give_one_item_with_its_tags():
    spans = rag(trace=ID, **{"user.id": "u7", "metadata": {"customer": "acme"}, "db.password": "private"}) * 2
    readings = [trace(*random.Random(n).sample(spans, 6), slices=["customer", "user.id"]).read() for n in range(4)]
    tags = {"service": "shop", "model": "writer", "customer": "acme", "user.id": "u7"}
    item = {"id": ID, "input": "When?", "output": "At nine.", "context": ["We open at nine."], "latency_ms": 1000}
    item |= {"messages": [said("user", "When?")], "input_tokens": 7}
    assert readings == [("judged", item | tags, tags, "0000000000000003")] * 4


def test_an_agents_last_call_is_judged_with_its_tools_and_all_of_its_tokens():
    tool = {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": "hours", "gen_ai.tool.call.result": "9 to 5"}
    item = of(chat(ASKS_A_TOOL), tool | {"gen_ai.tool.call.arguments": {"day": "Monday"}}, chat("At nine.")).read().item
    assert item["tool_calls"] == [{"name": "hours", "arguments": {"day": "Monday"}}]
    assert (item["output"], item["tool_results"], item["input_tokens"]) == ("At nine.", ["9 to 5"], 14)


@pytest.mark.parametrize("wrapped", ["Monday", {"kwargs": {"day": "Monday"}}, None])
def test_a_tool_is_read_as_the_model_saw_it_even_where_the_server_keeps_the_chat(wrapped):
    tool = {"openinference.span.kind": "TOOL", "tool.name": "hours", "output.value": {"data": {"content": "9 to 5"}}}
    told = [{"role": "tool", "parts": [{"type": "tool_call_response", "id": "c1", "response": "9 to 5"}]}]
    last = chat("At nine.") | {"gen_ai.input.messages": told}
    item = of(chat(ASKS_A_TOOL), tool | ({"input.value": wrapped} if wrapped else {}), last).read().item
    assert item["tool_calls"] == [{"name": "hours", "arguments": {"day": "Monday"}}]
    assert (item["input"], item["tool_results"], len(item["messages"])) == ("When?", ["9 to 5"], 3)


def test_the_question_is_told_from_a_template_that_holds_the_passages_too():
    task = {"gen_ai.operation.name": "vector_db_retrieve", "gen_ai.task.input": {"query": "When?"}}
    task["gen_ai.task.output"] = {"documents": [{"page_content": "We open at nine."}]}
    filled, own = (of(task, chat("Nine.", asked)).read().item for asked in ("We open at nine.\nQ: When?", "Hi! When?"))
    assert (filled["input"], filled["context"], own["input"]) == ("When?", ["We open at nine."], "Hi! When?")


def test_of_two_records_of_one_call_the_fuller_is_read_and_its_tokens_count_once():
    outer = {"openinference.span.kind": "LLM", "output.value": "At nine.", "llm.token_count.prompt": 7}
    assert trace(span(ID, 2, chat("At nine."), parent=3), span(ID, 3, outer)).read().item["input"] == "When?"
    unaware = span(ID, 3, chat("At nine."), parent=4, startTimeUnixNano="1")
    assert trace(span(ID, 2, chat("At nine.")), unaware).read().item["input_tokens"] == 7


def test_a_guardrails_call_is_not_the_answer_and_a_call_recorded_twice_counts_once():
    outer = {"openinference.span.kind": "LLM", "llm.token_count.prompt": 7}
    guard = [span(ID, 6, {"openinference.span.kind": "GUARDRAIL"}), span(ID, 7, chat("Safe."), parent=6)]
    item = trace(span(ID, 1), span(ID, 2, chat("At nine."), parent=3), span(ID, 3, outer), *guard).read().item
    assert (item["output"], item["input_tokens"]) == ("At nine.", 7)


@pytest.mark.parametrize(
    "attributes",
    [
        LLM | {ANSWER: "At nine."},
        LLM
        | {f"{ANSWER}s.0.message_content.type": "reasoning", f"{ANSWER}s.0.message_content.text": "Or ten."}
        | {f"{ANSWER}s.1.message_content.type": "text", f"{ANSWER}s.1.message_content.text": "At nine."},
        {"openinference.span.kind": "LLM", "llm.prompts.0.prompt.text": "When?", "output.value": "At nine."},
        {"llm.request.type": "chat", "gen_ai.prompt.0.content": "When?", "gen_ai.completion.0.content": "At nine."},
        chat([{"type": "reasoning", "content": "Or ten."}, {"type": "text", "content": "At nine."}]),
        {name.replace("input_messages.0", "input_messages.1"): each for name, each in LLM.items()}
        | {ANSWER: "At nine."},
        LLM | {"output.value": {"choices": [{"message": {"content": None, "refusal": "At nine."}}]}},
        chat([{"type": "refusal", "content": "At nine."}]),
        chat("") | {"gen_ai.output.messages": [said("unknown", "At nine.")]},
        chat("At nine.") | {"gen_ai.system_instructions": [{"type": "text", "content": "Be brief."}]},
    ],
)
def test_each_convention_gives_the_question_and_the_answer_without_its_thought(attributes):
    item = Item.model_validate(of(attributes).read().item)
    assert (item.input, text_at(item, "output")) == ("When?", "At nine.")


def test_an_empty_answer_to_a_captured_question_is_judged():
    assert of(LLM).read().item["output"] == ""


def test_a_rerankers_choice_replaces_what_was_retrieved():
    ranked = {"openinference.span.kind": "RERANKER", "reranker.output_documents.0.document.content": "b"}
    assert of(retrieval("a", "b"), ranked, chat("Yes.")).read().item["context"] == ["b"]
    assert of(retrieval("a", "b"), retrieval("b", "c"), chat("Yes."), retrieval("d")).read().item["context"] == [*"abc"]
    assert of(retrieval(), chat("Yes.")).read().item["context"] == []


@pytest.mark.parametrize(
    ("found", "result"),
    [
        (of({"http.route": "/health"}), "no_model_call"),
        (of({"gen_ai.operation.name": "embeddings"}), "no_model_call"),
        (of({"gen_ai.operation.name": "chat"}), "not_captured"),
        (of(chat("Earlier."), {"gen_ai.operation.name": "chat"}), "not_captured"),
        (of(LLM | {ANSWER: "__REDACTED__"}), "not_captured"),
        (of({name: value for name, value in LLM.items() if not name.endswith("content")}), "not_captured"),
        (of(chat("At n"), status={"code": 2}), "call_failed"),
        (of(chat("At n") | {"gen_ai.response.finish_reasons": "error"}), "call_failed"),
        (trace(span(ID, 1, status={"code": 2}), span(ID, 2, chat("At n"))), "call_failed"),
        (trace(span(ID, 1, status={"code": 2}), span(ID, 2, LLM | {"llm.finish_reason": "stop"})), "judged"),
        (of(chat("x") | {"gen_ai.output.messages": '[{"role": "assistant", "par'}), "unreadable"),
        (of(chat([{"type": "hologram", "depth": 3}])), "unreadable"),
        (of(LLM | {ANSWER: "At nine."}, droppedAttributesCount=3), "unreadable"),
        (of(retrieval() | {"gen_ai.retrieval.documents": [{"id": "7", "score": 1}]}, chat("Yes.")), "no_passages"),
    ],
)
def test_what_cannot_be_judged_has_its_reason(found, result):
    assert found.read().result == result


def test_sampling_takes_its_share_even_of_ids_that_count_up():
    ids = [n.to_bytes(16) for n in range(1, 20_000)]
    few, more = ({each for each in ids if is_sampled(each, share)} for share in (0.01, 0.1))
    assert few < more
    assert (len(few), len(more)) == (pytest.approx(200, abs=45), pytest.approx(2000, abs=130))


def items_in(path, text, *mapping):
    path.write_text(text)
    return ItemFile(ItemOptions(path, None, as_mapping(_mapping(mapping))), {})


@pytest.mark.parametrize("name", ["traces.jsonl", "traces.json"])
def test_a_file_of_traces_is_read_whatever_lines_their_spans_are_on(tmp_path, name):
    first, second, bare = rag("One."), rag("Two."), span(ID, 1)
    lines = [{"resourceLogs": []}, export(first[2], second[0], bare), export(*second[1:], *first[:2])]
    file = items_in(tmp_path / name, "\n".join(map(json.dumps, lines)))
    assert [(item.output, item.context) for item in file] == [(text, ["We open at nine."]) for text in ("One.", "Two.")]
    assert "1 of 3 traces are left out" in file.notes[0]
    with pytest.raises(FileError, match="CAPTURE_MESSAGE_CONTENT"):
        items_in(tmp_path / name, json.dumps(export(span(ID, 1, {"gen_ai.operation.name": "chat"}))))


def test_map_reaches_into_nested_exports_and_into_json_that_is_held_as_text(tmp_path):
    run = {"inputs": {"q": "When?"}, "outputs": {"a": "Nine.", "docs": [{"kind": "page", "text": "x"}, {"kind": "ad"}]}}
    mapping = [
        "input=inputs.q,output=outputs.a,context=outputs.docs[?kind=='page'].text",
        "id=join('-', [inputs.q, 'a'])",
    ]
    cells = ",".join('"' + json.dumps(each).replace('"', '""') + '"' for each in run.values())
    as_text = json.dumps({name: json.dumps(each) for name, each in run.items()})
    for name, text in {"a.jsonl": json.dumps(run), "b.jsonl": as_text, "c.csv": f"inputs,outputs\n{cells}"}.items():
        (item,) = items_in(tmp_path / name, text, *mapping)
        assert (item.id, item.input, item.output, item.context) == ("When?-a", "When?", "Nine.", ["x"])
        assert fields_of(item).keys() == {"id", "input", "output", "context", "inputs", "outputs"}
    with pytest.raises(FileError, match="selects nothing"):
        items_in(tmp_path / "a.jsonl", json.dumps(run), "output=outputs.answer")
    with pytest.raises(FileError, match="selects nothing"):
        items_in(tmp_path / "a.jsonl", json.dumps(run), "output=outputs.a", "context=outputs.docs[].txet")


def test_steady_slices_raise_no_alert_and_a_fall_is_soon_caught():
    assert not any(has_a_false_alert(seed, 300) for seed in range(8))
    assert median(delay(seed, 1500, 3000) or 1000 for seed in range(40)) < 150


def test_a_fall_is_told_once_with_its_rates():
    watch = Watch()
    failures = [n % 10 == 0 for n in range(1000)] + [n % 2 == 0 for n in range(1000)]
    (fall,) = filter(None, (watch.add(failed, 10**9 + n, 10) for n, failed in enumerate(failures)))
    assert (fall.before, fall.now) == (pytest.approx(0.9, abs=0.01), pytest.approx(0.5, abs=0.05))
