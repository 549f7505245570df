"""OpenTelemetry's own conventions for generative AI, and the numbered attributes that came before them."""

from typing import Any

from tiergate_models.item.replies.messages import first, listed, parsed
from tiergate_traces.attributes import (
    CALL,
    RETRIEVAL,
    TOOL,
    Attributes,
    Fields,
    listed_in,
    numbered,
    passages_of,
    tool_call,
)

DETAILS_EVENT = "gen_ai.client.inference.operation.details"
_KINDS = dict.fromkeys(["chat", "text_completion", "generate_content", "completion"], CALL)
_KINDS |= {"retrieval": RETRIEVAL, "vector_db_retrieve": RETRIEVAL, "execute_tool": TOOL}


def kind_of(attributes: Attributes) -> str | None:
    operation = attributes.get("gen_ai.operation.name") or attributes.get("llm.request.type")
    if operation is None and attributes.keys() & {"gen_ai.output.messages", "gen_ai.completion.0.content"}:
        return CALL
    return _KINDS.get(str(operation))


def _numbered_messages(attributes: Attributes, prefix: str, role: str) -> list[Fields]:
    return [
        {
            "role": entry.get("role") or role,
            "content": entry.get("content"),
            "tool_call_id": entry.get("tool_call_id"),
            "tool_calls": [
                tool_call(each.get("name"), each.get("arguments"), each.get("id"))
                for each in numbered(entry, "tool_calls")
            ],
        }
        for entry in numbered(attributes, prefix)
    ]


def _of_a_call(attributes: Attributes) -> Fields:
    told = parsed(attributes.get("gen_ai.system_instructions"))
    asked = listed_in(attributes, "gen_ai.input.messages") or _numbered_messages(attributes, "gen_ai.prompt", "user")
    choices = listed_in(attributes, "gen_ai.output.messages")
    named, reply = dict(attributes), choices[0] if choices and isinstance(choices[0], dict) else {}
    if reply.get("role") == "unknown":  # As a streamed one may be.
        choices = [reply | {"role": "assistant"}]
    endings = listed(first(named, "gen_ai.response.finish_reasons", "gen_ai.completion.0.finish_reason"))
    return {
        "finish_reason": reply.get("finish_reason") or next(iter(endings), None),
        "messages": [{"role": "system", "parts": told}, *asked] if told and asked else asked,
        "output": (choices or _numbered_messages(attributes, "gen_ai.completion", "assistant"))[:1],
        "model": first(named, "gen_ai.response.model", "gen_ai.request.model"),
        "input_tokens": first(named, "gen_ai.usage.input_tokens", "gen_ai.usage.prompt_tokens"),
        "output_tokens": first(named, "gen_ai.usage.output_tokens", "gen_ai.usage.completion_tokens"),
    }


def _passage(document: Any) -> Any:
    """The convention asks only for an id and a score, so the text goes by several names."""
    return first(document, "content", "text", "page_content") if isinstance(document, dict) else document


def _task(attributes: Attributes, side: str) -> Attributes:
    """OpenLLMetry records a retrieval as a task, with an input and an output."""
    return found if isinstance(found := parsed(attributes.get(f"gen_ai.task.{side}")), dict) else {}


def fields_of(kind: str, attributes: Attributes) -> Fields:
    if kind == CALL:
        return _of_a_call(attributes)
    if kind == RETRIEVAL:
        documents = listed_in(attributes, "gen_ai.retrieval.documents")
        documents = listed_in(_task(attributes, "output"), "documents") if documents is None else documents
        query = attributes.get("gen_ai.retrieval.query.text") or _task(attributes, "input").get("query")
        return {"context": passages_of(documents and list(map(_passage, documents))), "query": query}
    given = {name: parsed(attributes.get(f"gen_ai.tool.call.{name}")) for name in ("arguments", "result")}
    return {"tool": attributes.get("gen_ai.tool.name")} | given
