"""The routes that operators and Prometheus read."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import Any, get_args

from fastapi import Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector

from tiergate_api.context import Served, Who, keyed_router, need_admin
from tiergate_models.fleet import Fleet
from tiergate_models.verdict import Outcome
from tiergate_store import totals
from tiergate_store.database import Database
from tiergate_store.duties import troubles
from tiergate_store.outbox import waiting_by_hook
from tiergate_store.workers import fleet, queues, workers

router = keyed_router("", "fleet", for_monitors=True)

BOUNDS_MS = [10, 50, 250, 1000, 2500, 10_000, 30_000, 120_000, 600_000, 1_800_000]
SCORE_BOUNDS = [n / 10 for n in range(11)]


def _sums(rows: Iterable[tuple[object, ...]], labels: Sequence[str], value: str) -> Counter[tuple[Any, ...]]:
    sums: Counter[tuple[Any, ...]] = Counter()
    for row in rows:
        sums[tuple(getattr(row, label) for label in labels)] += getattr(row, value)
    return sums


def _counter(name: str, about: str, rows: Iterable[tuple[object, ...]], labels: Sequence[str], value: str) -> Metric:
    family = CounterMetricFamily(f"tiergate_{name}", about, labels=labels)
    for key, total in _sums(rows, labels, value).items():
        family.add_metric(key, total)
    return family


def _latency(tiers: Sequence[totals.TierTotal]) -> Metric:
    family = HistogramMetricFamily("tiergate_tier_seconds", "Tiers' working time.", labels=["suite", "tier"])
    counts = _sums(tiers, ["suite", "tier", "bucket"], "results")
    bounds = [*(str(bound / 1000) for bound in BOUNDS_MS), "+Inf"]
    for key, duration_ms in _sums(tiers, ["suite", "tier"], "duration_ms").items():
        running = accumulate(counts[*key, bucket] for bucket in range(len(bounds)))
        family.add_metric(key, list(zip(bounds, running, strict=True)), duration_ms / 1000)
    return family


def _verdicts(outcomes: Sequence[totals.OutcomeTotal]) -> Iterator[Metric]:
    """An outcome that has not occurred is 0 and not absent, so that a rate can be taken of it."""
    labels = ["suite", "source"]
    verdicts = CounterMetricFamily(
        "tiergate_verdicts", "Verdicts, of runs or of single jobs.", labels=[*labels, "outcome"]
    )
    scores = HistogramMetricFamily("tiergate_score", "Verdicts' overall scores.", labels=labels)
    by_outcome, by_bucket = (_sums(outcomes, [*labels, last], "jobs") for last in ("outcome", "bucket"))
    bounds = [*map(str, SCORE_BOUNDS), "+Inf"]
    for key, score in _sums(outcomes, labels, "score").items():
        for outcome in get_args(Outcome):
            verdicts.add_metric([*key, outcome], by_outcome[*key, outcome])
        running = accumulate(by_bucket[*key, bucket] for bucket in range(len(bounds)))
        scores.add_metric(key, list(zip(bounds, running, strict=True)), score)
    yield from (verdicts, scores)


def _of_the_service(db: Database) -> Iterator[Metric]:
    stalled = any(trouble.stalled for trouble in troubles(db))
    yield GaugeMetricFamily("tiergate_reconciler_stalled", "1 while the reconciler makes no progress.", int(stalled))
    waiting = GaugeMetricFamily(
        "tiergate_deliveries_waiting", "Webhooks that are yet to be delivered.", labels=["hook"]
    )
    for hook, count in waiting_by_hook(db).items():
        waiting.add_metric([hook], count)
    yield waiting


class _Record(Collector):
    def __init__(self, db: Database, scope: str | None) -> None:
        self._db, self._scope = db, scope

    def collect(self) -> Iterator[Metric]:
        outcomes = totals.by_outcome(self._db, self._scope, SCORE_BOUNDS)
        models = totals.by_model(self._db, self._scope)
        tiers = totals.by_tier(self._db, self._scope, BOUNDS_MS)
        escalated = [row for row in tiers if row.trigger]
        yield _counter("jobs", "Verdicts.", outcomes, ["suite", "outcome"], "jobs")
        yield from _verdicts(outcomes)
        yield _counter("cost_avoided", "The flat cost of skipped tiers.", outcomes, ["suite"], "cost_avoided")
        yield _latency(tiers)
        yield _counter("tier_cost", "What tiers have cost.", tiers, ["suite", "tier"], "cost")
        yield _counter("escalations", "Escalations.", escalated, ["suite", "tier", "trigger"], "results")
        yield _counter("votes", "Votes asked for.", models, ["model"], "votes")
        yield _counter("judge_errors", "Votes that ended as an error.", models, ["model"], "errors")
        yield _counter("fallbacks", "Votes asked of a fallback model.", models, ["model"], "fallbacks")
        yield _counter("tokens", "Tokens read and written.", models, ["model"], "tokens")
        # The queues hold everyone's steps, and are named for everyone's models.
        listed = queues(self._db, workers(self._db)) if self._scope is None else []
        for name, about, field in [
            ("queue_depth", "Steps that await a worker.", "depth"),
            ("queue_oldest_wait_seconds", "How long the oldest of them has waited.", "oldest_wait"),
            ("queue_slots", "Slots of the live workers that consume the queue.", "slots"),
        ]:
            gauge = GaugeMetricFamily(f"tiergate_{name}", about, labels=["queue"])
            for queue in listed:
                gauge.add_metric([queue.name], getattr(queue, field))
            yield gauge
        yield from _of_the_service(self._db) if self._scope is None else ()


@router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
def metrics(parts: Served, caller: Who) -> Response:
    """Prometheus metrics for the whole fleet, or for a submit key those of its name's jobs."""
    return Response(generate_latest(_Record(parts.db, caller.metrics_scope)), media_type=CONTENT_TYPE_LATEST)


@router.get("/v1/fleet")
def get_fleet(parts: Served, caller: Who) -> Fleet:
    """The workers and their queues."""
    if caller.role != "monitor":
        need_admin(caller, "see the fleet")
    return fleet(parts.db)
