"""Files of OTLP in JSON, as a collector's file exporter writes them. Each trace is a row."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from itertools import chain, islice
from pathlib import Path

from tiergate_config.yaml_file import FileError
from tiergate_console.items.source import Row


def _traces(path: Path, exports: Iterator[Row], wanted: Collection[str], notes: list[str]) -> Iterator[Row]:
    from tiergate_traces import otlp  # Slow to import.
    from tiergate_traces.items import MEANINGS, Result, Trace
    from tiergate_traces.spans import span_from

    spans = defaultdict(list)
    for row in exports:
        try:
            found = list(otlp.spans_in(otlp.from_json(row.values)))
        except otlp.NotOtlp as error:
            raise FileError(f"{row.place}: {error}") from None
        for span, resource in found:
            if not otlp.has_ids(span):
                raise FileError(f'{row.place}: the span "{span.name}" lacks a valid trace id or span id')
            spans[span.trace_id.hex()].append(span_from(span, resource, wanted))
    readings = {name: Trace(name, own).read() for name, own in spans.items()}
    counts = Counter(reading.result for reading in readings.values() if reading.result != Result.JUDGED)
    said = [
        f"{count} of {len(readings)} traces{' are left out' * (result != Result.NO_PASSAGES)}."
        f" For each of them: {MEANINGS[result][0].lower()}{MEANINGS[result][1:]}"
        for result, count in counts.items()
    ]
    if said and not any(reading.item for reading in readings.values()):
        raise FileError("\n".join(f"{path}: {line}" for line in said))
    notes += (f"warning: {line}" for line in said)
    yield from (Row(f"{path}: trace {name}", reading.item) for name, reading in readings.items() if reading.item)


def or_traces(path: Path, rows: Iterator[Row], wanted: Collection[str], notes: list[str]) -> Iterator[Row]:
    """The rows as they are, unless they are exports of traces. `wanted` names the attributes to keep as fields."""
    first = list(islice(rows, 1))
    are_traces = first and first[0].values.keys() & {
        "resourceSpans",
        "resource_spans",
        "resourceLogs",
        "resourceMetrics",
    }
    yield from _traces(path, chain(first, rows), wanted, notes) if are_traces else chain(first, rows)
