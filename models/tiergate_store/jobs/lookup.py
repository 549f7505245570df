"""Reading jobs back: one, or a page of them."""

import json
from collections.abc import Iterator
from datetime import datetime
from itertools import takewhile
from typing import Any, NamedTuple

from tiergate_models.api.jobs import Job, Page, Status
from tiergate_models.api.limits import MAX_PAGE
from tiergate_models.verdict import Verdict
from tiergate_store.db.database import Database, Parameters
from tiergate_store.db.documents import BODY_IF_ROOM, MOST_CHARACTERS, read_back
from tiergate_store.jobs.filters import STATUS, JobFilter, choose, with_verdicts

_SELECT = f"""
SELECT j.id, j.seq, j.owner, j.position, j.item_id, j.run_id, j.suite_version, j.created_at, j.deadline_at,
    j.correlation_id, j.previous_job_id, j.replaced, coalesce(j.tags, '{{{{}}}}') AS tags, {STATUS} AS status,
    (SELECT repeats FROM runs WHERE id = j.run_id) AS repeats,
    (SELECT name FROM suite_versions WHERE version = j.suite_version) AS suite, {{}} AS verdict
FROM jobs j LEFT JOIN verdicts v ON v.job_id = j.id
"""


class ListedJob(NamedTuple):
    """A job with its places in the record and in its run, which pages are cut by."""

    id: str
    seq: int
    owner: str
    position: int | None
    item_id: str | None
    run_id: str | None
    suite_version: str
    created_at: datetime
    deadline_at: datetime | None
    correlation_id: str | None
    previous_job_id: str | None
    status: Status
    tags: dict[str, str]
    replaced: bool
    repeats: int | None
    suite: str
    verdict: str | None
    item: dict[str, Any] | None = None

    @property
    def row(self) -> int | None:
        """Its item's number in its run, from 1."""
        return self.position // self.repeats + 1 if self.repeats and self.position is not None else None


def select_jobs(db: Database, clauses: str, parameters: Parameters) -> list[ListedJob]:
    return db.rows(ListedJob, f"{_SELECT.format('v.body::text')} {clauses}", parameters)


def items_of(db: Database, job_ids: list[str]) -> Iterator[dict[str, Any] | None]:
    """As many of them as a page has room for. One at a time, since an item may be megabytes."""
    room = MOST_CHARACTERS
    for job_id in job_ids:
        (text,) = db.values("SELECT item::text FROM jobs WHERE id = %(id)s", {"id": job_id}) or ["null"]
        yield json.loads(text)
        if (room := room - len(text)) <= 0:
            break


def each_item(db: Database, job_ids: list[str]) -> Iterator[str]:
    """As JSON text, in no order. A few at a time, since an item may be megabytes."""
    for start in range(0, len(job_ids), 20):
        yield from db.values(
            "SELECT item::text FROM jobs WHERE id = ANY(%(ids)s)", {"ids": job_ids[start : start + 20]}
        )


def _with_items(db: Database, jobs: list[ListedJob]) -> list[ListedJob]:
    return [job._replace(item=item) for job, item in zip(jobs, items_of(db, [job.id for job in jobs]), strict=False)]


def page_of_jobs(
    db: Database, where: str, order: str, parameters: Parameters, limit: int, *, items: bool = False
) -> tuple[list[ListedJob], ListedJob | None]:
    """Up to `limit`, or fewer if their verdicts are large; and the one that follows them."""
    clauses = f"WHERE {where} WINDOW so_far AS (ORDER BY {order} ROWS UNBOUNDED PRECEDING) ORDER BY {order}"
    found = db.rows(ListedJob, f"{_SELECT.format(BODY_IF_ROOM)} {clauses} LIMIT {limit + 1}", parameters)
    page = list(takewhile(lambda row: row.verdict or row.status != "done", found[:limit]))
    page = _with_items(db, page) if items else page
    return page, next(iter(found[len(page) :]), None)


def as_job(row: ListedJob) -> Job:
    verdict = read_back(Verdict, row.verdict) if row.verdict else None
    if verdict:
        verdict.tags = row.tags
    if verdict and row.repeats and row.position is not None:
        verdict.row = row.row
        verdict.repeat = row.position % row.repeats + 1 if row.repeats > 1 else None
    return Job.model_validate({**row._asdict(), "verdict": verdict})


def find_job(db: Database, job_id: str, scope: str | None, *, item: bool = False) -> Job | None:
    where = "WHERE j.id = %(id)s AND j.owner = coalesce(%(scope)s, j.owner)"
    found = select_jobs(db, where, {"id": job_id, "scope": scope})
    return as_job((_with_items(db, found) if item else found)[0]) if found else None


def find_jobs(db: Database, job_ids: list[str]) -> dict[str, Job]:
    """Oldest first."""
    found = select_jobs(db, "WHERE j.id = ANY(%(ids)s) ORDER BY j.seq", {"ids": job_ids})
    return {row.id: as_job(row) for row in found}


def correlated_jobs(db: Database, correlation_id: str, owner: str, *, but: str = "") -> list[Job]:
    """Attempts without a correlation id of their own go by the id of the first."""
    where = "WHERE (j.correlation_id = %(id)s OR j.id = %(id)s) AND j.owner = %(owner)s AND j.id <> %(but)s"
    values = {"id": correlation_id, "owner": owner, "but": but}
    # Most jobs have no others, so the cheap query for ids goes first.
    ids = db.values(f"SELECT id FROM jobs j {where} ORDER BY j.seq LIMIT {MAX_PAGE}", values)
    return list(find_jobs(db, ids).values()) if ids else []


def latest_jobs(db: Database, filters: JobFilter, limit: int, *, items: bool = False) -> Page[ListedJob]:
    """Newest first."""
    choice = choose(filters)
    chosen = (
        f"SELECT j.id FROM {with_verdicts(choice)} WHERE {choice.where} ORDER BY {choice.seq} DESC LIMIT {limit + 1}"
    )
    ids = {"ids": db.values(chosen, choice.parameters)}
    page, following = page_of_jobs(db, "j.id = ANY(%(ids)s)", "j.seq DESC", ids, limit, items=items)
    return Page(items=page, next=str(page[-1].seq) if following else None)


def list_jobs(db: Database, filters: JobFilter, limit: int, *, items: bool = False) -> Page[Job]:
    page = latest_jobs(db, filters, limit, items=items)
    return Page(items=list(map(as_job, page.items)), next=page.next)
