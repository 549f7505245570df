"""OTLP's export requests, in protobuf or JSON, and the plain values in them."""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from typing import Any

from google.protobuf import json_format
from google.protobuf.message import DecodeError
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.proto.common.v1.common_pb2 import AnyValue, KeyValue
from opentelemetry.proto.trace.v1.trace_pb2 import Span

from tiergate_models.errors import Error

_IDS = ("traceId", "spanId", "parentSpanId", "trace_id", "span_id", "parent_span_id")


class NotOtlp(Error):
    """The bytes are no export request."""


def from_protobuf(body: bytes) -> ExportTraceServiceRequest:
    try:
        return ExportTraceServiceRequest.FromString(body)
    except DecodeError:
        raise NotOtlp("it is not an OTLP export of traces in protobuf") from None


def _in_base64(text: str) -> str:
    """An id that is not hex is left as it is, since some exporters write protobuf's own JSON."""
    try:
        return b64encode(bytes.fromhex(text)).decode()
    except ValueError:
        return text if len(text) in (12, 24) and text.endswith("=") else "AA=="


def _as_protobufs_json(value: Any) -> Any:
    """OTLP writes ids in hex, where protobuf's JSON has Base64."""
    if isinstance(value, list):
        return list(map(_as_protobufs_json, value))
    if not isinstance(value, dict):
        return value
    return {
        key: _in_base64(inner) if key in _IDS and isinstance(inner, str) else _as_protobufs_json(inner)
        for key, inner in value.items()
    }


def from_json(document: object) -> ExportTraceServiceRequest:
    if not isinstance(document, dict):
        raise NotOtlp("it is not an OTLP export of traces, which is a JSON object")
    try:
        return json_format.ParseDict(_as_protobufs_json(document), ExportTraceServiceRequest(), True)
    except (json_format.ParseError, TypeError, ValueError, OverflowError) as error:
        raise NotOtlp(f"it is not an OTLP export of traces: {str(error)[-300:]}") from None


def _plain(value: AnyValue) -> Any:
    match value.WhichOneof("value"):
        case "array_value":
            return list(map(_plain, value.array_value.values))
        case "kvlist_value":
            return plain_attributes(value.kvlist_value.values)
        case "string_value" | "bool_value" | "int_value" | "double_value" as kind:
            return getattr(value, kind)
    return None


def plain_attributes(pairs: Iterable[KeyValue]) -> dict[str, Any]:
    return {pair.key: _plain(pair.value) for pair in pairs}


def spans_in(request: ExportTraceServiceRequest) -> Iterator[tuple[Span, dict[str, Any]]]:
    """Each with the attributes of its resource."""
    for group in request.resource_spans:
        resource = plain_attributes(group.resource.attributes)
        yield from ((span, resource) for scope in group.scope_spans for span in scope.spans)


def has_ids(span: Span) -> bool:
    own = len(span.trace_id) == 16 and len(span.span_id) == 8 and len(span.parent_span_id) in (0, 8)
    return own and any(span.trace_id) and any(span.span_id)
