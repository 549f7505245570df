"""Spans, as OTLP's JSON has them."""

import json
from uuid import uuid4

from tiergate_traces.otlp import from_json


def _value(value):
    if isinstance(value, int):
        return {"intValue": str(value)}
    return {"stringValue": value if isinstance(value, str) else json.dumps(value)}


def attributes(values):
    return [{"key": key, "value": _value(value)} for key, value in values.items()]


def span(trace, number, values=None, parent=1, **more):
    """Span 1 is the root, and ends last. The others run in the order of their numbers."""
    start, end = (0, 1000) if number == 1 else (number * 10, number * 10 + 5)
    ids = {"traceId": trace, "spanId": f"{number:016x}", "parentSpanId": "" if number == 1 else f"{parent:016x}"}
    times = {"startTimeUnixNano": str(start * 10**6), "endTimeUnixNano": str(end * 10**6)}
    return ids | times | {"name": f"span {number}", "attributes": attributes(values or {})} | more


def said(role, text):
    return {"role": role, "parts": [{"type": "text", "content": text}]}


def chat(answer, question="When?"):
    reply = said("assistant", answer) if isinstance(answer, str) else {"role": "assistant", "parts": answer}
    content = {"gen_ai.input.messages": [said("user", question)], "gen_ai.output.messages": [reply]}
    return {"gen_ai.operation.name": "chat", "gen_ai.request.model": "writer", "gen_ai.usage.input_tokens": 7} | content


def retrieval(*passages):
    return {
        "gen_ai.operation.name": "retrieval",
        "gen_ai.retrieval.documents": [{"content": each} for each in passages],
    }


def rag(answer="At nine.", trace=None, **root):
    trace = trace or uuid4().hex
    return [span(trace, 1, root), span(trace, 2, retrieval("We open at nine.")), span(trace, 3, chat(answer))]


def export(*spans):
    resource = {"attributes": attributes({"service.name": "shop"})}
    return {"resourceSpans": [{"resource": resource, "scopeSpans": [{"spans": list(spans)}]}]}


def in_protobuf(*spans):
    return from_json(export(*spans)).SerializeToString()
