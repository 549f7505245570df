"""OpenInference's conventions, in which every list is flattened into numbered attributes."""

from typing import Any

from tiergate_models.item.replies.messages import parsed
from tiergate_traces.attributes import (
    CALL,
    CHECK,
    RERANKING,
    RETRIEVAL,
    TOOL,
    Attributes,
    Fields,
    numbered,
    passages_of,
    tool_call,
)

_KINDS = {"LLM": CALL, "RETRIEVER": RETRIEVAL, "RERANKER": RERANKING, "TOOL": TOOL}
_KINDS |= dict.fromkeys(["EVALUATOR", "GUARDRAIL"], CHECK)


def kind_of(attributes: Attributes) -> str | None:
    return _KINDS.get(str(attributes.get("openinference.span.kind")).upper())


def _call_in(entry: Attributes) -> Fields:
    return tool_call(*(entry.get(f"tool_call.{name}") for name in ("function.name", "function.arguments", "id")))


def _part(entry: Attributes) -> Any:
    kind, text = entry.get("message_content.type", "text"), entry.get("message_content.text")
    if "tool_call.function.name" in entry:
        return _call_in(entry)
    if kind in ("text", "reasoning"):
        return {"type": kind, "text": text or ""}
    return {"type": "uri", "modality": kind}


def _message(entry: Attributes, role: str) -> Fields:
    calls = list(map(_call_in, numbered(entry, "message.tool_calls")))
    if name := entry.get("message.function_call_name"):
        calls.append(tool_call(name, entry.get("message.function_call_arguments_json"), None))
    return {
        "role": entry.get("message.role") or role,
        "content": list(map(_part, numbered(entry, "message.contents"))) or entry.get("message.content"),
        "tool_call_id": entry.get("message.tool_call_id"),
        "tool_calls": calls,
    }


def _texts_as(role: str, texts: Any) -> list[Fields]:
    return [{"role": role, "content": text} for text in (texts if isinstance(texts, list) else ()) if text]


def _of_a_call(attributes: Attributes) -> Fields:
    """The Responses API gives one answer as several messages, and a completion has texts in their place."""
    asked = [_message(each, "user") for each in numbered(attributes, "llm.input_messages", may_skip_0=True)]
    said = [_message(each, "assistant") for each in numbered(attributes, "llm.output_messages")]
    prompts = attributes.get("llm.prompts") or [each.get("prompt.text") for each in numbered(attributes, "llm.prompts")]
    completions = [each.get("completion.text") for each in numbered(attributes, "llm.choices")]
    if attributes.get("output.mime_type", "text/plain") == "text/plain":
        completions = completions or [attributes.get("output.value")]
    whole = parsed(attributes.get("output.value"))
    are_choices = isinstance(whole, dict) and "choices" in whole
    match whole:
        case {"choices": [{"message": {"refusal": str(refusal)}}, *_]} if refusal:  # It has no attribute of its own.
            said = _texts_as("assistant", [refusal])
    return {
        "finish_reason": attributes.get("llm.finish_reason"),
        "messages": asked or _texts_as("user", prompts),
        "output": (said[:1] if are_choices else said) or _texts_as("assistant", completions[:1]),
        "model": attributes.get("llm.model_name"),
        "input_tokens": attributes.get("llm.token_count.prompt"),
        "output_tokens": attributes.get("llm.token_count.completion"),
    }


def fields_of(kind: str, attributes: Attributes) -> Fields:
    if kind == CALL:
        return _of_a_call(attributes)
    if kind == TOOL:
        given = {"arguments": parsed(attributes.get("input.value")), "result": parsed(attributes.get("output.value"))}
        return {"tool": attributes.get("tool.name")} | given
    documents = numbered(attributes, "retrieval.documents" if kind == RETRIEVAL else "reranker.output_documents")
    # No attribute at all may mean that nothing was found, or that nothing was recorded.
    passages = passages_of([each.get("document.content") for each in documents] or None)
    return {"context": passages, "query": attributes.get("input.value") if kind == RETRIEVAL else None}
