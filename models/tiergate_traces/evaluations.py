"""A verdict as OpenTelemetry's evaluation events: log records that point at the model call's span."""

from collections.abc import Iterator
from datetime import datetime

from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from opentelemetry.proto.common.v1.common_pb2 import AnyValue, KeyValue
from opentelemetry.proto.logs.v1.logs_pb2 import SEVERITY_NUMBER_INFO

from tiergate_models.verdict import Verdict

EVENT = "gen_ai.evaluation.result"
Values = dict[str, str | float | bool | None]


def _attributes(values: Values) -> Iterator[KeyValue]:
    for key, value in values.items():
        if isinstance(value, bool):
            yield KeyValue(key=key, value=AnyValue(bool_value=value))
        elif value is not None:
            plain = AnyValue(string_value=value) if isinstance(value, str) else AnyValue(double_value=value)
            yield KeyValue(key=key, value=plain)


def _results(verdict: Verdict) -> Iterator[Values]:
    """One for the verdict, and one for each dimension that was scored."""
    yield {
        "gen_ai.evaluation.name": verdict.suite,
        "gen_ai.evaluation.score.value": verdict.score,
        "gen_ai.evaluation.score.label": verdict.outcome,
        "gen_ai.evaluation.explanation": verdict.reason or verdict.unconfirmed,
        "error.type": verdict.reason_code if verdict.outcome == "inconclusive" else None,
        "tiergate.needs_review": verdict.needs_review,
    }
    for name, score in (each for tier in verdict.tiers for each in tier.dimensions.items()):
        yield {"gen_ai.evaluation.name": f"{verdict.suite}.{name}", "gen_ai.evaluation.score.value": score}


def as_logs(verdict: Verdict, trace_id: str, span_id: str, at: datetime) -> bytes:
    group = (request := ExportLogsServiceRequest()).resource_logs.add()
    group.resource.attributes.extend(_attributes({"service.name": "tiergate"}))
    scope = group.scope_logs.add(scope={"name": "tiergate"})
    for result in _results(verdict):
        scope.log_records.add(
            event_name=EVENT,
            time_unix_nano=round(at.timestamp() * 1e6) * 1000,
            severity_number=SEVERITY_NUMBER_INFO,
            trace_id=bytes.fromhex(trace_id),
            span_id=bytes.fromhex(span_id),
            attributes=_attributes(result | {"tiergate.job.id": verdict.job_id}),
        )
    return request.SerializeToString()
