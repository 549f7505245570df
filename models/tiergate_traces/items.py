"""A trace as one item: the conversation of its last model call, with what was retrieved and the tools that ran."""

import json
from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import pairwise
from typing import Any, NamedTuple

from tiergate_models.item.replies.conversation import question_in
from tiergate_models.item.replies.messages import USER, Message, Unreadable
from tiergate_models.item.replies.reader import read
from tiergate_traces.attributes import CALL, CHECK, RERANKING, RETRIEVAL, TOOL
from tiergate_traces.spans import Span
from tiergate_traces.tools import messages_in, tools_run

DEEPEST = 200
_TOKENS = ("input_tokens", "output_tokens")


class Result(StrEnum):
    """What became of a trace."""

    JUDGED = "judged"
    NO_PASSAGES = "no_passages"
    NOT_SAMPLED = "not_sampled"
    NO_MODEL_CALL = "no_model_call"
    NOT_CAPTURED = "not_captured"
    CALL_FAILED = "call_failed"
    UNREADABLE = "unreadable"
    TOO_LARGE = "too_large"
    LATE = "late"


MEANINGS = {
    Result.JUDGED: "It became a job.",
    Result.NO_PASSAGES: "It became a job with no `context`, since its retrieval span does not hold the passages' text."
    " Give each of `gen_ai.retrieval.documents` a `content`, or set `retrieval.documents.N.document.content`.",
    Result.NOT_SAMPLED: "Sampling left it out.",
    Result.NO_MODEL_CALL: "It has no span of a model call. Check that the model's client is instrumented.",
    Result.NOT_CAPTURED: "Its model call does not hold the answer. To turn capture on, set"
    " `OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=span_only`, and with older instrumentations also"
    " `OTEL_SEMCONV_STABILITY_OPT_IN=gen_ai_latest_experimental`. With OpenInference, unset the"
    " `OPENINFERENCE_HIDE_` variables.",
    Result.CALL_FAILED: "Its last model call failed, so there is no answer.",
    Result.UNREADABLE: "Its conversation is cut short, or of no known shape. Raise `OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT`,"
    " and unset `OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT`.",
    Result.TOO_LARGE: "It is larger than an item may be.",
    Result.LATE: "A span came after its trace had been judged. If that is common, raise `TIERGATE_TRACE_WAIT`.",
}


class Reading(NamedTuple):
    result: Result
    item: dict[str, Any] | None = None
    tags: dict[str, Any] | None = None
    span_id: str | None = None
    """Of the model call."""


def _conversation(call: Span, calls: Sequence[Span]) -> list[Any]:
    """Where the server keeps the chat, a call holds only the tools' results, and the calls before it hold the rest."""
    parts, span = [call.fields.get("messages") or []], call
    earlier = (each for each in reversed(calls) if each.end <= call.start)
    while (own := messages_in(span, "messages")) and own[-1].results and all(each.role != USER for each in own):
        if any(each.calls for each in own) or (before := next(earlier, None)) is None:
            break
        parts += [before.fields.get(name) or [] for name in ("output", "messages")]
        span = before
    return [message for part in reversed(parts) for message in part]


class Trace:
    def __init__(self, trace_id: str, spans: Sequence[Span]) -> None:
        self._id, self._by_id = trace_id, {span.id: span for span in spans}
        self._spans = sorted(self._by_id.values(), key=lambda span: (span.end, span.start, span.id))

    def _above(self, span: Span) -> Iterator[Span]:
        for _ in range(DEEPEST):  # Parents may form a loop.
            if span.parent not in self._by_id:
                return
            yield (span := self._by_id[span.parent])

    def _of_kind(self, kind: str) -> list[Span]:
        """Without the work of a guardrail or an evaluator, which is about the answer and no part of it."""
        found = (span for span in self._spans if span.kind == kind)
        return [span for span in found if all(each.kind != CHECK for each in self._above(span))]

    @property
    def is_whole(self) -> bool:
        """Its root has come, and so has every span's parent."""
        parents = {span.parent for span in self._spans}
        return "" in parents and parents - {""} <= self._by_id.keys()

    def _last_call(self, calls: Sequence[Span]) -> Span:
        """A framework and a vendor's client may each record one call, and only one of them its content."""
        same = [span for span in calls if span is calls[-1] or any(each is calls[-1] for each in self._above(span))]
        whole = [span for span in reversed(same) if span.fields.get("output") and not span.cut_short]
        return max(whole, key=lambda span: bool(span.fields.get("messages")), default=calls[-1])

    def _context(self, call: Span) -> tuple[list[Any] | None, bool]:
        """The passages, and whether anything was looked up. A reranker's choice stands for what it chose from."""
        found = [span for kind in (RETRIEVAL, RERANKING) for span in self._of_kind(kind) if span.start <= call.end]
        ranked = [span for span in found if span.kind == RERANKING and span.fields.get("context")]
        since = ranked[-1].end if ranked else -1
        used = ranked + [span for span in found if span.kind == RETRIEVAL and span.start > since and not span.failed]
        known = [span for span in used if span.fields.get("context") is not None and not span.cut_short]
        if not known or any(span.cut_short for span in used):
            return None, bool(used)
        passages = (each for span in known for each in span.fields["context"])
        return list({json.dumps(each): each for each in passages}.values()), True

    def _question(self, chat: Sequence[Message], context: Sequence[Any] | None) -> str | None:
        """A prompt's template may put the passages into the user's message, around what was searched for."""
        asked = question_in(chat)
        if asked and any(isinstance(each, str) and each.strip() and each.strip() in asked for each in context or ()):
            queries = (span.fields.get("query") for span in self._of_kind(RETRIEVAL))
            return max(
                (each for each in queries if each and isinstance(each, str) and each in asked), key=len, default=asked
            )
        return asked

    def _distinct(self, calls: Sequence[Span]) -> list[Span]:
        """Without a framework's record of a call that the vendor's client has recorded too."""
        outer = {each.id for span in calls for each in self._above(span)}
        for inner, span in pairwise(calls):  # Two instrumentations need not know of each other's spans.
            counts = [[each.fields.get(name) for name in _TOKENS] for each in (inner, span)]
            if span.start <= inner.start and span.parent != inner.parent and counts[0] == counts[1] and any(counts[0]):
                outer.add(span.id)
        return [span for span in calls if span.id not in outer]

    def _has_failed(self, call: Span) -> bool:
        """A stream that breaks off may show only in its lack of an ending, and in the request's status."""
        ending = call.fields.get("finish_reason")
        return call.failed or ending == "error" or (not ending and any(each.failed for each in self._above(call)))

    def _measures(self, calls: Sequence[Span]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for name in _TOKENS:
            counts = [count for span in calls if type(count := span.fields.get(name)) is int]
            found[name] = sum(counts) if counts else None
        timed = [span for span in self._spans if not span.parent] or self._spans
        return found | {"latency_ms": max(timed[-1].end - min(span.start for span in timed), 0) // 1_000_000}

    def read(self) -> Reading:
        if not (calls := self._of_kind(CALL)):
            return Reading(Result.NO_MODEL_CALL)
        call = self._last_call(calls)
        if (failed := self._has_failed(call)) or call.cut_short:
            return Reading(Result.CALL_FAILED if failed else Result.UNREADABLE)
        calls = self._distinct(calls)
        messages, output = _conversation(call, calls) or None, call.fields.get("output")
        try:
            chat, reply = read(messages), read(output)
        except Unreadable:
            return Reading(Result.UNREADABLE)
        if not reply or (messages and not chat):
            return Reading(Result.UNREADABLE if output else Result.NOT_CAPTURED)
        if not any(each.texts or each.calls or each.media for each in (*chat, *reply)):  # Only the roles were kept.
            return Reading(Result.NOT_CAPTURED)
        is_text = len(reply) == 1 and not (reply[0].calls or reply[0].media or reply[0].thoughts)
        context, retrieved = self._context(call)
        tags = {name: value for span in (*self._spans, call) for name, value in span.tags.items()}
        tags |= {"model": model} if isinstance(model := call.fields.get("model"), str) else {}
        item = {"id": self._id, "input": self._question(chat, context), "output": reply[0].text if is_text else output}
        item |= {"context": context, "messages": messages} | self._measures(calls)
        item |= tools_run(self._of_kind(TOOL), calls, chat)
        item |= {name: value for name, value in tags.items() if name not in (*item, "label")}
        result = Result.NO_PASSAGES if retrieved and context is None else Result.JUDGED
        return Reading(result, {name: value for name, value in item.items() if value is not None}, tags, call.id)

    @property
    def awaits_more(self) -> bool:
        """Whether it has no model call yet, or its last one asked for a tool."""
        item = self.read().item
        return item is None or (isinstance(item["output"], list) and bool(read(item["output"])[-1].calls))
