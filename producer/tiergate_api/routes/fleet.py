"""The routes that operators and Prometheus read."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal, localcontext
from itertools import accumulate
from typing import Any, get_args

from fastapi import Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector

from tiergate_api.dependencies import CurrentCaller, CurrentServices
from tiergate_api.routing import keyed_router, require
from tiergate_models.api.fleet import Fleet
from tiergate_models.verdict import Outcome
from tiergate_store.auth.permissions import Permission
from tiergate_store.auth.teams import budgets
from tiergate_store.db.database import Database
from tiergate_store.live.traces import trace_counts
from tiergate_store.queue.leadership import troubles
from tiergate_store.queue.workers import fleet, queues, workers
from tiergate_store.stats.totals import BOUNDS_MS, SCORE_BOUNDS, Total, spend_totals, totals
from tiergate_store.webhooks.outbox import waiting_by_hook

router = keyed_router("", "fleet", Permission.READ_METRICS)


def _sums(rows: Iterable[Total], labels: Sequence[str], value: str) -> defaultdict[tuple[Any, ...], Decimal]:
    sums = defaultdict[tuple[Any, ...], Decimal](Decimal)
    with localcontext(prec=100):  # Exact, so that the order of the rows cannot matter.
        for row in rows:
            sums[tuple(getattr(row, label) for label in labels)] += getattr(row, value)
    return sums


def _counter(name: str, about: str, rows: Iterable[Total], labels: Mapping[str, str], value: str = "number") -> Metric:
    """`labels` has the field of the totals that each label is taken from."""
    family = CounterMetricFamily(f"tiergate_{name}", about, labels=list(labels))
    for key, total in sorted(_sums(rows, list(labels.values()), value).items()):
        family.add_metric(key, float(total))
    return family


def _histogram(
    name: str, about: str, rows: Sequence[Total], labels: Mapping[str, str], bounds: Sequence[float], unit: int = 1
) -> Metric:
    family = HistogramMetricFamily(f"tiergate_{name}", about, labels=list(labels))
    counts = _sums(rows, [*labels.values(), "bucket"], "number")
    names = [*(str(bound / unit) for bound in bounds), "+Inf"]
    for key, amount in sorted(_sums(rows, list(labels.values()), "amount").items()):
        running = accumulate(float(counts[*key, bucket]) for bucket in range(len(names)))
        family.add_metric(key, list(zip(names, running, strict=True)), float(amount) / unit)
    return family


def _of_verdicts(verdicts: list[Total]) -> Iterator[Metric]:
    suite, source, outcome = {"suite": "suite"}, {"source": "detail"}, {"outcome": "name"}
    # An outcome that has not occurred is 0 and not absent, so that a rate can be taken of it.
    padded = [*verdicts, *(row._replace(name=name, number=0) for row in verdicts for name in get_args(Outcome))]
    yield _counter("jobs", "Verdicts.", verdicts, suite | outcome)
    yield _counter("verdicts", "Verdicts, of runs or of single jobs.", padded, suite | source | outcome)
    yield _histogram("score", "Verdicts' overall scores.", verdicts, suite | source, SCORE_BOUNDS)
    yield _counter("cost_avoided", "The flat cost of skipped tiers.", verdicts, suite, "cost")


def _of_tiers(tiers: list[Total]) -> Iterator[Metric]:
    tier, escalated = {"suite": "suite", "tier": "name"}, [row for row in tiers if row.detail]
    yield _histogram("tier_seconds", "Tiers' working time.", tiers, tier, BOUNDS_MS, 1000)
    yield _counter("tier_cost", "What tiers have cost.", tiers, tier, "cost")
    yield _counter("escalations", "Escalations.", escalated, tier | {"trigger": "detail"})


def _of_votes(votes: list[Total]) -> Iterator[Metric]:
    model = {"model": "name"}
    errors = [row._replace(number=row.number * bool(row.detail)) for row in votes]
    fallbacks = [row._replace(number=row.number * row.bucket) for row in votes]
    yield _counter("votes", "Votes asked for.", votes, model)
    yield _counter("judge_errors", "Votes that ended as an error.", errors, model)
    yield _counter("fallbacks", "Votes asked of a fallback model.", fallbacks, model)
    yield _counter("tokens", "Tokens read and written.", votes, model, "amount")


def _of_spending(db: Database, scope: str | None) -> Iterator[Metric]:
    spent = CounterMetricFamily("tiergate_spend", "What votes have cost.", labels=["team", "model"])
    for team, model, cost in spend_totals(db, scope):
        spent.add_metric([team, model], float(cost))
    limit = GaugeMetricFamily("tiergate_daily_budget", "What a team may spend in a day.", labels=["team"])
    used = GaugeMetricFamily("tiergate_daily_budget_spent", "How much of that it has spent today.", labels=["team"])
    for budget in budgets(db, scope):
        limit.add_metric([budget.team], budget.daily)
        used.add_metric([budget.team], budget.spent_today)
    yield from (spent, limit, used)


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
        yield from _of_verdicts(totals(self._db, "verdicts", self._scope))
        yield from _of_tiers(totals(self._db, "tiers", self._scope))
        yield from _of_votes(totals(self._db, "votes", self._scope))
        yield from _of_spending(self._db, self._scope)
        traces = CounterMetricFamily("tiergate_traces", "Traces, by what became of them.", labels=["suite", "result"])
        for labels, count in trace_counts(self._db, self._scope).items():
            traces.add_metric(labels, count)
        yield traces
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
def metrics(services: CurrentServices, caller: CurrentCaller) -> Response:
    """Prometheus metrics for the whole fleet, or for a team's key those of its jobs."""
    scope = None if caller.may(Permission.SEE_FLEET) else caller.scope
    return Response(generate_latest(_Record(services.db, scope)), media_type=CONTENT_TYPE_LATEST)


@router.get("/v1/fleet")
def get_fleet(services: CurrentServices, caller: CurrentCaller) -> Fleet:
    """The workers and their queues."""
    require(caller, Permission.SEE_FLEET)
    return fleet(services.db)
