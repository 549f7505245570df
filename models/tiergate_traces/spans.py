"""As much of a span as its trace's item needs. Nothing else of it is kept."""

import hashlib
from collections.abc import Collection
from typing import Any

from opentelemetry.proto.trace.v1 import trace_pb2
from pydantic import BaseModel

from tiergate_models.api.limits import LONGEST_TAG
from tiergate_models.item.replies.messages import parsed
from tiergate_models.problems import Invalid
from tiergate_models.text.json_text import storable
from tiergate_traces import gen_ai, open_inference
from tiergate_traces.attributes import CHECK, CutShort, is_withheld
from tiergate_traces.otlp import plain_attributes

_TAGS = {"service": "service.name", "version": "service.version", "environment": "deployment.environment.name"}


class Span(BaseModel):
    """Held spans outlive an upgrade, so a field is never renamed."""

    id: str
    parent: str = ""
    start: int = 0
    end: int = 0
    """In nanoseconds."""
    kind: str | None = None
    failed: bool = False
    cut_short: bool = False
    fields: dict[str, Any] = {}
    tags: dict[str, Any] = {}


def is_sampled(trace_id: bytes, share: float) -> bool:
    """By a hash, so that the choice is the same everywhere, and independent of any sampler before this one."""
    return int.from_bytes(hashlib.sha256(trace_id).digest()[:6]) < share * 2**48


def _tags(attributes: dict[str, Any], slices: Collection[str]) -> dict[str, Any]:
    metadata = found if isinstance(found := parsed(attributes.get("metadata")), dict) else {}
    known = metadata | {f"metadata.{name}": value for name, value in metadata.items()} | attributes
    known.setdefault(_TAGS["environment"], known.get("deployment.environment"))  # Its earlier name.
    tags = {name: known.get(key) for name, key in _TAGS.items()} | {
        name: known[name] for name in slices if name in known
    }
    plain = {name: value for name, value in tags.items() if isinstance(value, str | int) and value != ""}
    return {name: value[:LONGEST_TAG] if isinstance(value, str) else value for name, value in plain.items()}


def span_from(given: trace_pb2.Span, resource: dict[str, Any], slices: Collection[str]) -> Span:
    """`slices` names the attributes that are to become tags."""
    attributes = plain_attributes(given.attributes)
    for event in given.events:
        attributes |= plain_attributes(event.attributes) if event.name == gen_ai.DETAILS_EVENT else {}
    span = Span(
        id=given.span_id.hex(),
        parent=given.parent_span_id.hex() if any(given.parent_span_id) else "",
        start=given.start_time_unix_nano,
        end=given.end_time_unix_nano,
        failed=given.status.code == trace_pb2.Status.STATUS_CODE_ERROR,
        tags=_tags(resource | attributes, slices),
    )
    convention = open_inference if open_inference.kind_of(attributes) else gen_ai
    span.kind = convention.kind_of(attributes)
    if span.kind not in (None, CHECK):
        try:
            fields: Any = storable(convention.fields_of(span.kind, attributes))
            span.fields = {name: value for name, value in fields.items() if not is_withheld(value)}
        except (CutShort, Invalid):
            span.cut_short = True
        # Numbered attributes may have lost their last entries, which nothing else would show.
        span.cut_short |= bool(given.dropped_attributes_count) and any(".0." in key for key in attributes)
        span.fields |= {"tool": span.fields["tool"] or given.name} if "tool" in span.fields else {}
    return span
