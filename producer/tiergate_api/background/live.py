"""Turning quiet traces into jobs, and watching pass rates. Every replica does both, under the database's locks."""

import json
import logging
import threading
from collections import Counter
from collections.abc import Callable
from functools import partial

from tiergate_config.logs import surviving
from tiergate_config.settings import Settings
from tiergate_models.api.limits import MAX_ITEM_BYTES
from tiergate_models.item.item import Item, fields_of
from tiergate_models.item.tags import tags_of
from tiergate_models.suite import Suite
from tiergate_privacy.items import to_be_stored
from tiergate_privacy.masking import renumbered
from tiergate_store.db.database import Database, Statements
from tiergate_store.jobs.submission import Observation, insert_observed
from tiergate_store.live import traces, watches
from tiergate_store.live.traces import Due
from tiergate_store.suites import suite_at
from tiergate_traces.items import Reading, Result, Trace
from tiergate_traces.spans import Span
from tiergate_worker.steps.plan import first_step

log = logging.getLogger(__name__)

CHUNK = 50
# In waits: for a trace that lacks a span, and for one that also seems to be under way.
INCOMPLETE, UNDER_WAY = 6, 30


def _job_from(due: Due, suite: Suite, reading: Reading) -> tuple[Result, Observation | None]:
    if reading.item is None:
        return reading.result, None
    if len(json.dumps(reading.item, ensure_ascii=False).encode()) > MAX_ITEM_BYTES:
        return Result.TOO_LARGE, None
    item = to_be_stored(suite, Item.model_validate(reading.item))
    item = Item.model_validate(renumbered(fields_of(item))) if suite.mask == "stored" else item
    return reading.result, Observation(item, tags_of(item, list(reading.tags or ()), {}), due.trace_id, reading.span_id)


def _settle(transaction: Statements, due: Due, suite: Suite, wait: float) -> Result | None:
    """Close the trace in the commit that accepts its job. None if it is given more time."""
    result, job, waits = Result.TOO_LARGE, None, 1
    if (bodies := traces.spans_of(transaction, due)) is not None:
        try:
            trace = Trace(due.trace_id, [Span.model_validate_json(body) for body in bodies])
            result, job = _job_from(due, suite, trace.read())
            waits = 1 if trace.is_whole else UNDER_WAY if trace.awaits_more else INCOMPLETE
        except Exception:  # It would come first in every round, for everybody.
            log.exception("trace %s cannot be read", due.trace_id)
            result, job = Result.UNREADABLE, None
    if waits > 1 and due.quiet < waits * wait:
        traces.postpone(transaction, due, waits * wait)
        return None
    traces.close(transaction, due, done=job is not None)
    if job and not insert_observed(transaction, due.owner, suite, [due.id], [job], first_step(suite)):
        return Result.LATE
    return result


class LiveTraffic:
    def __init__(self, settings: Settings) -> None:
        self._wait, self._stop = settings.trace_wait, threading.Event()
        self._db = Database(settings.required("database_url"), size=3)

    def start(self) -> None:
        for work, pause in ((self._close_traces, min(self._wait / 4, 1)), (self._watch, 2)):
            threading.Thread(target=partial(self._forever, work, pause), name=work.__name__, daemon=True).start()

    def stop(self) -> None:
        self._stop.set()

    def _forever(self, work: Callable[[], None], pause: float) -> None:
        while not self._stop.wait(pause):
            with surviving(log):
                work()

    def _close_traces(self) -> None:
        while not self._stop.is_set() and traces.any_due(self._db):
            counts = Counter[tuple[str, str, Result]]()
            with self._db.atomically() as transaction:
                for due in traces.take_due(transaction, CHUNK):
                    suite = suite_at(self._db, due.suite_version)
                    if result := _settle(transaction, due, suite, self._wait):
                        counts[due.owner, suite.name, result] += 1
                traces.count(transaction, counts)

    def _watch(self) -> None:
        streams = watches.busy_streams(self._db)
        while streams and not self._stop.is_set():
            streams = [stream for stream in streams if watches.advance(self._db, stream)]
