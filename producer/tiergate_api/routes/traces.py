"""The OTLP/HTTP receiver. A 200 means that the sampled spans are in PostgreSQL."""

import gzip
import io
import zlib
from typing import Annotated, NamedTuple

from fastapi import Header, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import (
    ExportTraceServiceRequest,
    ExportTraceServiceResponse,
)

from tiergate_api.dependencies import CurrentCaller, CurrentServices, Services
from tiergate_api.errors import JSON, PROTOBUF, in_kind, media_type_of
from tiergate_api.routes.suites import suite_called
from tiergate_api.routing import keyed_router
from tiergate_models.api.limits import MAX_BODY_BYTES, MAX_SPANS
from tiergate_models.item.item import Item, fields_of
from tiergate_models.problems import Invalid
from tiergate_models.suite import Suite
from tiergate_models.text.json_text import parse_json, refuse_crowded
from tiergate_privacy.items import masked_item
from tiergate_privacy.masking import by_key
from tiergate_store.auth.permissions import Caller, Permission
from tiergate_store.jobs.submission import Submission
from tiergate_store.live.traces import Held, hold
from tiergate_traces import otlp
from tiergate_traces.attributes import CALL, CHECK
from tiergate_traces.spans import Span, is_sampled, span_from

router = keyed_router("/v1/traces", "traces", Permission.EVALUATE, json_only=False)

_BODY = {"requestBody": {"content": {JSON: {"schema": {"type": "object"}}}, "description": f"Or {PROTOBUF}."}}


def _unpacked(body: bytes, encoding: str) -> bytes:
    try:
        if encoding == "gzip":
            body = gzip.GzipFile(fileobj=io.BytesIO(body)).read(MAX_BODY_BYTES + 1)
        elif encoding == "deflate":
            body = (stream := zlib.decompressobj()).decompress(body, MAX_BODY_BYTES + 1)
            if not stream.eof and len(body) <= MAX_BODY_BYTES:
                raise EOFError
        elif encoding not in ("", "identity"):
            raise HTTPException(415, "Content-Encoding should be gzip, deflate or none")
    except (OSError, EOFError, zlib.error):
        raise HTTPException(400, f"the body is not whole {encoding}") from None
    if len(body) > MAX_BODY_BYTES:
        raise HTTPException(413, f"unpacked, the body is over {MAX_BODY_BYTES >> 20} MB; export smaller batches")
    return body


def _decoded(body: bytes, media_type: str) -> ExportTraceServiceRequest:
    try:
        if media_type == PROTOBUF:
            return otlp.from_protobuf(body)
        refuse_crowded(body)
        return otlp.from_json(parse_json(body or b"{}"))
    except (otlp.NotOtlp, Invalid, ValueError) as error:
        raise HTTPException(400, f"the body cannot be read: {error}") from None


class _Terms(NamedTuple):
    suite: str
    share: float
    ignored_model: str | None
    secret: bytes
    """The caller's key, which every replica is shown and none stores."""


def _to_be_held(suite: Suite, span: Span, terms: _Terms, trace_id: bytes) -> str:
    if span.kind == CALL and terms.ignored_model and str(span.fields.get("model")).startswith(terms.ignored_model):
        span = span.model_copy(update={"kind": CHECK, "fields": {}})
    if suite.mask == "stored":
        parts = Item.model_validate({"fields": span.fields, "tags": span.tags})
        span = span.model_copy(update=fields_of(masked_item(suite, parts, by_key(terms.secret + trace_id))))
    return span.model_dump_json(exclude_defaults=True)


def _accept(services: Services, caller: Caller, terms: _Terms, export: ExportTraceServiceRequest) -> int:
    """Returns how many spans were rejected."""
    if sum(len(scope.spans) for group in export.resource_spans for scope in group.scope_spans) > MAX_SPANS:
        raise HTTPException(413, f"a request takes at most {MAX_SPANS:,} spans; export smaller batches")
    suite, held, rejected, left_out = suite_called(services.db, caller, terms.suite), [], 0, 0
    for span, resource in otlp.spans_in(export):
        if not otlp.has_ids(span):
            rejected += 1
        elif is_sampled(span.trace_id, terms.share):
            kept = span_from(span, resource, suite.slices)
            held.append(Held(span.trace_id.hex(), kept.id, _to_be_held(suite, kept, terms, span.trace_id)))
        else:
            left_out += not any(span.parent_span_id)
    if held:
        services.quota.admits(Submission(caller.team), len({span.trace_id for span in held}), "runs")
    hold(services.db, caller.team, suite, held, left_out, services.settings.trace_wait)
    return rejected


@router.post("", openapi_extra=_BODY, response_class=Response, responses={200: {"content": {JSON: {}, PROTOBUF: {}}}})
async def export_traces(
    request: Request,
    services: CurrentServices,
    caller: CurrentCaller,
    x_tiergate_suite: Annotated[str, Header(max_length=256, pattern=r"^[^\x00]+$", description="The suite's name.")],
    x_tiergate_sample: Annotated[float, Header(ge=0, le=1, description="The share of traces to judge.")] = 1,
    x_tiergate_ignore_model: Annotated[str | None, Header(description="Its calls are not the answer.")] = None,
) -> Response:
    """OTLP over HTTP. Each trace becomes one job, once it has fallen quiet."""
    if (media_type := media_type_of(request)) not in (JSON, PROTOBUF):
        raise HTTPException(415, f"Content-Type should be {PROTOBUF} or {JSON}")
    body, encoding = await request.body(), request.headers.get("content-encoding", "").strip().lower()

    def accept() -> int:
        export = _decoded(_unpacked(body, encoding), media_type)
        secret = request.headers["authorization"].split()[-1].encode()
        terms = _Terms(x_tiergate_suite, x_tiergate_sample, x_tiergate_ignore_model, secret)
        return _accept(services, caller, terms, export)

    answer = ExportTraceServiceResponse()
    if rejected := await run_in_threadpool(accept):
        answer.partial_success.rejected_spans = rejected
        answer.partial_success.error_message = "their trace ids or span ids are not valid"
    return in_kind(request, answer)
