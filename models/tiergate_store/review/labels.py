"""People's labels. Each reviewer's is kept, and a job's own label stands once they agree or somebody settles it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from sqlmodel import Session, col, delete, func, select

from tiergate_models.item.tags import CHOSEN_BY, EXPORTED_FROM
from tiergate_store.db.database import Database, Parameters
from tiergate_store.db.paging import Listing
from tiergate_store.db.search import MATCHES, plain_pattern, search_values
from tiergate_store.jobs.filters import OF_SUITE, JobFilter, choose, with_verdicts
from tiergate_store.jobs.lookup import items_of
from tiergate_store.stats.figures import COUNTED, suites_for
from tiergate_store.tables import JobRow, LabelRow, ReviewerLabelRow

PAGE = 200

# The sample also takes in the labelled jobs that it passed over. Without them it would have too few hard cases.
_JOIN_SAMPLE = f"""
UPDATE labels SET sampled = true WHERE job_id IN (
    SELECT job_id FROM labels JOIN jobs j ON j.id = job_id
    WHERE NOT sampled AND {OF_SUITE} AND {COUNTED} AND (j.id = %(job)s OR (j.id < %(job)s AND NOT outlived))
    FOR UPDATE OF labels SKIP LOCKED
)
"""


class OwnLabel(NamedTuple):
    reviewer: str
    label: int
    note: str | None = None


@contextmanager
def _changing(db: Database, job_id: str) -> Iterator[Session]:
    """Changes to one job's labels take turns, so that the label that stands always follows from all of them."""
    with db.session() as session:
        session.exec(select(JobRow.id).where(JobRow.id == job_id).with_for_update(key_share=True))
        yield session
        given = set(session.exec(select(ReviewerLabelRow.label).where(ReviewerLabelRow.job_id == job_id)))
        standing = session.get(LabelRow, job_id) or LabelRow(job_id=job_id, label=None, settled_by=None, note=None)
        if not given:
            session.exec(delete(LabelRow).where(col(LabelRow.job_id) == job_id))
        elif len(given) == 1 or standing.settled_by is None:  # A settled label is kept while they still disagree.
            standing.label, standing.settled_by, standing.note = given.pop() if len(given) == 1 else None, None, None
            session.add(standing)


def set_label(db: Database, job_id: str, own: OwnLabel, *, sampled: bool) -> None:
    with _changing(db, job_id) as session:
        if (row := session.get(ReviewerLabelRow, (job_id, own.reviewer))) is None:
            session.add(ReviewerLabelRow(job_id=job_id, **own._asdict()))
        elif (row.label, row.note) != (own.label, own.note):
            row.earlier_label, row.earlier_note = row.label, row.note
            row.sqlmodel_update(own._asdict() | {"created_at": func.now()})
    if sampled:
        named = f"SELECT name FROM {suites_for(None)} s JOIN jobs ON suite_version = version WHERE id = %(job)s"
        db.run(_JOIN_SAMPLE, {"job": job_id, "suite": next(iter(db.values(named, {"job": job_id})), None)})


def take_back(db: Database, job_id: str, reviewer: str) -> None:
    """If the reviewer's label replaced an earlier one of theirs, that one comes back."""
    with _changing(db, job_id) as session:
        row = session.get(ReviewerLabelRow, (job_id, reviewer))
        if row and row.earlier_label is not None:
            row.label, row.note, row.earlier_label, row.earlier_note = row.earlier_label, row.earlier_note, None, None
        elif row:
            session.delete(row)


def settle(db: Database, job_id: str, ruling: OwnLabel) -> bool:
    """False if the job's label is not disputed, as when somebody else has just settled it."""
    with _changing(db, job_id) as session:
        row = session.get(LabelRow, job_id)
        if row and (row.label is None or (row.label, row.settled_by) == (ruling.label, ruling.reviewer)):
            row.settled_by, row.label, row.note = ruling
            return True
    return False


def reopen(db: Database, job_id: str) -> None:
    with _changing(db, job_id) as session:
        if row := session.get(LabelRow, job_id):
            row.settled_by = row.note = None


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


_FROM = "FROM labels l JOIN jobs j ON j.id = l.job_id WHERE"
_STATES = {"disputed": "l.label IS NULL", "settled": "l.settled_by IS NOT NULL", "sample": "l.sampled"}


def _read(db: Database, clauses: str, parameters: Parameters) -> list[Labels]:
    own = "SELECT json_agg(json_build_array(reviewer, label, note) ORDER BY created_at) FROM reviewer_labels"
    columns = f"l.job_id, j.seq, item_id, l.label, settled_by, note, sampled, ({own} WHERE job_id = j.id) AS own"
    found = db.rows(Labels, f"SELECT {columns} {clauses}", parameters)
    return [row._replace(own=list(map(OwnLabel._make, row.own))) for row in found]


def labels_of(db: Database, job_id: str) -> Labels | None:
    return next(iter(_read(db, f"{_FROM} j.id = %(job)s", {"job": job_id})), None)


def listing_of_labels(suite: str | None, state: str | None, search: str | None) -> Listing:
    in_notes = "SELECT FROM reviewer_labels WHERE job_id = j.id AND note ~* %(in_note)s"
    conditions = [
        "true",
        suite and OF_SUITE,
        state and _STATES[state],
        search and f"({MATCHES} OR EXISTS ({in_notes}))",
    ]
    values = {"suite": suite, "in_note": plain_pattern(search or ""), **search_values(search or "")}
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


def tally(db: Database, suite: str) -> Tally:
    sql = f"""
        SELECT count(l.label) FILTER (WHERE sampled) AS in_sample, count(l.label) FILTER (WHERE NOT sampled) AS others,
            count(*) - count(l.label) AS disputed {_FROM} {OF_SUITE}
    """
    return db.rows(Tally, sql, {"suite": suite})[0]


def labelled_items(db: Database, suite: str, *, sampled: bool) -> Iterator[dict[str, Any]]:
    """Items with the labels that stand. Each goes by its job's id, since runs may repeat an item's own."""
    sql = f"""
        SELECT j.id, j.item_id, j.item, l.label {_FROM} {OF_SUITE} AND l.label IS NOT NULL
        AND l.sampled = %(sampled)s AND j.id > %(after)s ORDER BY j.id LIMIT {PAGE}
    """
    after = ""
    while found := db.run(sql, {"suite": suite, "sampled": sampled, "after": after}):
        origin = {} if sampled else {EXPORTED_FROM: {CHOSEN_BY: "review"}}
        yield from (row.item | {"id": row.id, "item_id": row.item_id, "label": row.label} | origin for row in found)
        after = found[-1].id
