"""Finding, summing up and cancelling runs: batches of jobs under one suite version, kept in the order given."""

import json
from collections.abc import Callable
from datetime import datetime
from typing import Any, NamedTuple

from tiergate_models.api.jobs import Job, Page, PlacedItem, Run, Status, Summary, UnderWay
from tiergate_models.scoring.figures_only import GONE
from tiergate_models.scoring.jobs import CANCELLED
from tiergate_store.db.database import Database
from tiergate_store.db.documents import MOST_CHARACTERS
from tiergate_store.db.paging import Listing
from tiergate_store.db.search import plain_pattern
from tiergate_store.jobs.cancellation import end_jobs
from tiergate_store.jobs.filters import JobFilter, RunFilter, choose
from tiergate_store.jobs.lookup import as_job, page_of_jobs
from tiergate_store.queue.redelivery import CHUNK
from tiergate_store.stats.figures import OUTCOMES, PARTIAL_VERSIONS, suites_for, versions_of_suite
from tiergate_store.suites import suite_at

_SELECT = """
SELECT r.id, r.seq, r.name, r.suite_version, r.created_at, r.cancelled, r.app, r.app_version, r.owner,
    r.max_cost, to_json(s) AS summary, coalesce(r.tags, '{{}}') AS tags, suite.name AS suite, suite.partial
FROM ({runs}) r JOIN suite_versions suite ON suite.version = r.suite_version,
LATERAL (SELECT count(*) AS erased FROM erased_positions WHERE run_id = r.id) gone, LATERAL (
    SELECT r.total - erased AS total, erased, r.repeats, count(*) AS submitted,
        count(v.job_id) AS done, count(app_error) AS app_errors,
        CASE WHEN r.repeats = 1 THEN 0 ELSE (SELECT count(*) FROM (
            SELECT FROM jobs JOIN verdicts ON job_id = id WHERE run_id = {run} AND NOT replaced
            GROUP BY position / r.repeats HAVING bool_or(outcome = 'pass') AND bool_or(outcome = 'fail')
        ) items) END AS flaky,
        {outcomes},
        count(*) FILTER (WHERE needs_review) AS needs_review,
        count(*) FILTER (WHERE escalated) AS escalated,
        coalesce(sum(fallbacks), 0) AS fallbacks,
        count(label) FILTER (WHERE outcome <> 'inconclusive') AS labelled,
        count(*) FILTER (WHERE outcome = (ARRAY['fail', 'pass'])[label + 1]) AS agreed,
        count(label) FILTER (WHERE outcome <> 'inconclusive' AND NOT needs_review) AS labelled_without_review,
        count(*) FILTER (WHERE outcome = (ARRAY['fail', 'pass'])[label + 1] AND NOT needs_review)
            AS agreed_without_review,
        count(score) AS scored, round(avg(score)::numeric, 9) AS mean_score,
        round(coalesce(sum(total_cost), 0)::numeric, 9) AS total_cost,
        round(coalesce(sum(cost_avoided), 0)::numeric, 9) AS cost_avoided
    FROM jobs j LEFT JOIN verdicts v ON v.job_id = j.id WHERE j.run_id = {run} AND NOT j.replaced
) s ORDER BY r.seq DESC
"""
_HEADLINES = """
SELECT r.id, r.seq, r.name, r.app, r.suite_version, r.created_at, r.cancelled, to_json(s) AS summary,
    r.owner, suite.name AS suite, suite.partial
FROM ({runs}) r JOIN suite_versions suite ON suite.version = r.suite_version, LATERAL (
    SELECT r.total - (SELECT count(*) FROM erased_positions WHERE run_id = r.id) AS total,
        count(*) AS done, {outcomes}, coalesce(sum(total_cost), 0) AS total_cost
    FROM jobs j JOIN verdicts v ON v.job_id = j.id WHERE j.run_id = r.id AND NOT j.replaced
) s ORDER BY r.seq DESC
"""
_VISIBLE = "(%(scope)s::text IS NULL OR owner = %(scope)s)"


def _as_run(row: Any) -> Run:
    summary = Summary.model_validate(row.summary)
    due = summary.submitted if row.cancelled else summary.total
    status: Status = "done" if summary.done == due else "running" if summary.done else "queued"
    return Run.model_validate({**row._asdict(), "status": status, "summary": summary})


def _as_headline(row: Any) -> Any:
    return row._replace(summary=Summary.model_construct(**row.summary))


def find_run(db: Database, run_id: str, scope: str | None) -> Run | None:
    # Given the id itself, the planner can tell a small run from a large one.
    sql = _SELECT.format(runs=f"SELECT * FROM runs WHERE id = %(id)s AND {_VISIBLE}", run="%(id)s", outcomes=OUTCOMES)
    found = db.run(sql, {"id": run_id, "scope": scope})
    return _as_run(found[0]) if found else None


def under_way(db: Database, run: Run) -> list[UnderWay]:
    """The cheapest tier first."""
    sql = """
        WITH leased AS MATERIALIZED (SELECT job_id, run_id, position, claim, doing FROM steps WHERE lease_until > now())
        SELECT position, doing, count(DISTINCT job_id) AS jobs FROM leased
        WHERE run_id = %(run)s AND (claim IS NOT NULL OR doing IS NOT NULL) GROUP BY 1, 2 ORDER BY 1, 2
    """
    tiers = suite_at(db, run.suite_version).tiers
    return [UnderWay(tier=tiers[at].name, doing=doing, jobs=jobs) for at, doing, jobs in db.run(sql, {"run": run.id})]


def run_version(db: Database, run_id: str, scope: str | None) -> str | None:
    """The run's suite version: a cheap way to learn that the caller may see the run."""
    sql = f"SELECT suite_version FROM runs WHERE id = %(id)s AND {_VISIBLE}"
    return next(iter(db.values(sql, {"id": run_id, "scope": scope})), None)


def run_owner(db: Database, run_id: str) -> str:
    return str(next(iter(db.values("SELECT owner FROM runs WHERE id = %(id)s", {"id": run_id})), ""))


def cancel_run(db: Database, run_id: str) -> None:
    db.run("UPDATE runs SET cancelled = true WHERE id = %(run)s", {"run": run_id})
    while found := open_jobs(db, run_id, CHUNK):
        end_jobs(db, found, CANCELLED)


def open_jobs(db: Database, run_id: str, limit: int) -> list[str]:
    sql = "SELECT job_id FROM steps WHERE owner = (SELECT owner FROM runs WHERE id = %(run)s) AND run_id = %(run)s"
    return db.values(f"{sql} ORDER BY seq LIMIT %(limit)s", {"run": run_id, "limit": limit})


_FILTERS = {
    "name": "name = %(name)s",
    "fingerprint": "fingerprint = %(fingerprint)s",
    "owner": "owner = %(owner)s",
    "since": "created_at >= %(since)s",
    "until": "created_at < %(until)s",
    "cursor": "seq < %(cursor)s",
    "search": "concat_ws(' ', id, name, app) ~* %(pattern)s",
}


def listing_of_runs(filters: RunFilter) -> Listing:
    of_suite = {"suite": f"suite_version IN {versions_of_suite(filters.scope)}"}
    where = " AND ".join([_VISIBLE, *filters.has_tags("tags"), *filters.applied(_FILTERS | of_suite)])
    pattern = plain_pattern(filters.search or "")
    return Listing(f"FROM runs WHERE {where}", "seq", filters.parameters() | {"pattern": pattern})


def _latest(db: Database, sql: str, read: Callable[[Any], Any], filters: RunFilter, limit: int) -> Page[Any]:
    listing = listing_of_runs(filters)
    chosen = f"SELECT * {listing.source} ORDER BY seq DESC LIMIT {limit}"
    found = db.run(sql.format(runs=chosen, run="r.id", outcomes=OUTCOMES), listing.parameters)
    # Asking whether any run is older costs much less than summing up one more.
    older = f"SELECT 1 {listing.source} AND seq < %(last)s LIMIT 1"
    more = len(found) == limit and db.values(older, {**listing.parameters, "last": found[-1].seq})
    return Page(items=list(map(read, found)), next=str(found[-1].seq) if more else None)


def list_runs(db: Database, filters: RunFilter, limit: int) -> Page[Run]:
    """Newest first."""
    return _latest(db, _SELECT, _as_run, filters, limit)


def run_headlines(db: Database, filters: RunFilter, limit: int) -> Page[Any]:
    """Only the fields of `Run` that a page's list shows, which are much quicker to sum up."""
    return _latest(db, _HEADLINES, _as_headline, filters, limit)


def suites_with_runs(db: Database, scope: str | None) -> list[str]:
    versions = f"SELECT DISTINCT suite_version FROM runs WHERE {_VISIBLE}"
    return db.values(f"SELECT DISTINCT name FROM {suites_for(scope)} s WHERE version IN ({versions})", {"scope": scope})


class RunName(NamedTuple):
    id: str
    name: str | None
    app: str | None
    created_at: datetime
    partial: bool


def run_names(db: Database, scope: str | None, suite: str, limit: int) -> list[RunName]:
    """A suite's latest runs, without the cost of their summaries."""
    listing = listing_of_runs(RunFilter(scope=scope, suite=suite))
    columns = f"id, name, app, created_at, suite_version IN {PARTIAL_VERSIONS} AS partial"
    return db.rows(RunName, f"SELECT {columns} {listing.source} ORDER BY seq DESC LIMIT {limit}", listing.parameters)


def jobs_of_run(db: Database, filters: JobFilter, start: int | None, limit: int, *, items: bool = False) -> Page[Job]:
    """Those of `filters.run_id`, from the position `start` on."""
    choice = choose(filters)
    where, parameters = f"j.position >= %(start)s AND {choice.where}", choice.parameters | {"start": start or 0}
    page, following = page_of_jobs(db, where, "j.position", parameters, limit, items=items)
    return Page(items=list(map(as_job, page)), next=str(following.position) if following else None)


# One row at a time, so that no item is unpacked once the page is full.
_ITEMS = f"""
WITH RECURSIVE page (position, item, app_error, job_id, number, characters) AS (
    SELECT %(start)s::bigint - 1, NULL::text, NULL::text, NULL::text, 0, 0::bigint UNION ALL
    SELECT next.*, number + 1, characters + length(next.item) FROM page, LATERAL (
        SELECT position::bigint, item::text,
            CASE WHEN emptied THEN '{GONE}' ELSE app_error::text END, id::text FROM jobs
        WHERE run_id = %(run)s AND NOT replaced AND position > page.position ORDER BY jobs.position LIMIT 1
    ) next WHERE number < %(limit)s AND characters < {MOST_CHARACTERS}
) SELECT * FROM page WHERE number > 0 ORDER BY number
"""


def items_of_run(db: Database, run_id: str, cursor: int | None, limit: int) -> Page[PlacedItem]:
    """Up to `limit`, or fewer if they are large."""
    found = db.run(_ITEMS, {"run": run_id, "start": cursor or 0, "limit": limit})
    full = found and (len(found) == limit or found[-1].characters >= MOST_CHARACTERS)
    items = [
        PlacedItem(position=row.position, item=json.loads(row.item), app_error=row.app_error, job_id=row.job_id)
        for row in found
    ]
    return Page(items=items, next=str(found[-1].position + 1) if full else None)


def gaps(db: Database, run_id: str, cursor: int | None, limit: int) -> Page[int]:
    """The positions that have no item yet, or one that the application gave no output for."""
    sql = f"""
        SELECT at FROM (SELECT generate_series(%(start)s::bigint, total - 1) AS at FROM runs WHERE id = %(run)s) every
        WHERE NOT EXISTS (
            SELECT FROM jobs WHERE run_id = %(run)s AND position = at AND NOT replaced AND app_error IS NULL OFFSET 0
        ) AND NOT EXISTS (SELECT FROM erased_positions WHERE run_id = %(run)s AND position = at OFFSET 0)
        LIMIT {limit + 1}
    """
    found = db.values(sql, {"run": run_id, "start": cursor or 0})
    return Page(items=found[:limit], next=str(found[limit]) if found[limit:] else None)
