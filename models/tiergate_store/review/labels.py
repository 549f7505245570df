"""Reading people's labels: a job's, a listing, and the exports."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from tiergate_models.item.tags import CHOSEN_BY, EXPORTED_FROM, copied
from tiergate_store.db.database import Database, Parameters
from tiergate_store.db.paging import Listing
from tiergate_store.db.search import MATCHES, search_values
from tiergate_store.jobs.filters import JobFilter, choose, with_verdicts
from tiergate_store.jobs.lookup import items_of
from tiergate_store.stats.figures import VISIBLE, of_suite

PAGE = 200


class OwnLabel(NamedTuple):
    reviewer: str
    label: int
    note: str | None = None


class Labels(NamedTuple):
    """All of the labels of one job."""

    job_id: str
    item_id: str | None
    label: int | None
    """None while its reviewers disagree."""
    settled_by: str | None
    note: str | None
    sampled: bool
    own: list[OwnLabel]
    seq: int
    item: dict[str, Any] | None = None

    def of(self, reviewer: str) -> OwnLabel | None:
        return next((each for each in self.own if each.reviewer == reviewer), None)

    @property
    def settlement(self) -> OwnLabel | None:
        return OwnLabel(self.settled_by, self.label or 0, self.note) if self.settled_by else None


_FROM = "FROM labels l JOIN jobs j ON j.id = l.job_id WHERE"
_STATES = {"disputed": "l.label IS NULL", "settled": "l.settled_by IS NOT NULL", "sample": "l.sampled"}


def _read(db: Database, clauses: str, parameters: Parameters) -> list[Labels]:
    own = "SELECT json_agg(json_build_array(reviewer, label, note) ORDER BY created_at) FROM reviewer_labels"
    columns = f"l.job_id, j.seq, item_id, l.label, settled_by, note, sampled, ({own} WHERE job_id = j.id) AS own"
    found = db.rows(Labels, f"SELECT {columns} {clauses}", parameters)
    return [row._replace(own=list(map(OwnLabel._make, row.own or ()))) for row in found]


def labels_of(db: Database, job_id: str) -> Labels | None:
    return next(iter(_read(db, f"{_FROM} j.id = %(job)s", {"job": job_id})), None)


def listing_of_labels(scope: str | None, suite: str | None, state: str | None, search: str | None) -> Listing:
    in_notes = "SELECT FROM reviewer_labels WHERE job_id = j.id AND note ~* %(in_value)s"
    conditions = [
        of_suite(scope) if suite else VISIBLE,
        state and _STATES[state],
        search and f"({MATCHES} OR l.note ~* %(in_value)s OR EXISTS ({in_notes}))",
    ]
    values = {"scope": scope, "suite": suite, **search_values(search or "")}
    return Listing(f"{_FROM} {' AND '.join(filter(None, conditions))}", "l.created_at", values)


def list_labels(db: Database, listing: Listing, start: int, limit: int) -> list[Labels]:
    """Newest first."""
    return _read(
        db, f"{listing.source} ORDER BY {listing.key} DESC, j.id OFFSET {start} LIMIT {limit}", listing.parameters
    )


def labels_of_jobs(db: Database, filters: JobFilter, limit: int, *, items: bool) -> tuple[list[Labels], int | None]:
    """Those of the latest jobs that match, and the cursor for the next page."""
    choice = choose(filters)
    source = f"{with_verdicts(choice)} JOIN labels l ON l.job_id = j.id"
    sql = f"SELECT j.seq FROM {source} WHERE {choice.where} ORDER BY {choice.seq} DESC LIMIT {limit + 1}"
    found = db.values(sql, choice.parameters)
    page = _read(db, f"{_FROM} j.seq = ANY(%(page)s) ORDER BY j.seq DESC", {"page": found[:limit]})
    if items:
        fitting = items_of(db, [each.job_id for each in page])
        page = [each._replace(item=item) for each, item in zip(page, fitting, strict=False)]
    return page, page[-1].seq if page and page[-1].seq != found[-1] else None


class Tally(NamedTuple):
    in_sample: int
    others: int
    disputed: int
    """Jobs whose reviewers disagree. Both exports leave them out."""


def tally(db: Database, scope: str | None, suite: str) -> Tally:
    sql = f"""
        SELECT count(l.label) FILTER (WHERE sampled) AS in_sample, count(l.label) FILTER (WHERE NOT sampled) AS others,
            count(*) - count(l.label) AS disputed {_FROM} {of_suite(scope)} AND NOT emptied
    """
    return db.rows(Tally, sql, {"scope": scope, "suite": suite})[0]


def labelled_items(db: Database, scope: str | None, suite: str, *, sampled: bool) -> Iterator[dict[str, Any]]:
    """Items with the labels that stand. Each goes by its job's id, since runs may repeat an item's own."""
    sql = f"""
        SELECT j.id, j.item_id, j.item, l.label {_FROM} {of_suite(scope)} AND l.label IS NOT NULL AND NOT emptied
        AND l.sampled = %(sampled)s AND j.id > %(after)s ORDER BY j.id LIMIT {PAGE}
    """
    after = ""
    while found := db.run(sql, {"scope": scope, "suite": suite, "sampled": sampled, "after": after}):
        origin = {} if sampled else {EXPORTED_FROM: {CHOSEN_BY: "review"}}
        for row in found:
            yield copied(row.item | {"id": row.id, "item_id": row.item_id, "label": row.label} | origin, row.id)
        after = found[-1].id
