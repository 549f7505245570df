"""People's labels. Each reviewer's is kept, and a job's own label stands once they agree or somebody settles it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from tiergate_models.item.tags import CHOSEN_BY, EXPORTED_FROM
from tiergate_store.db.database import Database, Parameters, Statements
from tiergate_store.db.paging import Listing
from tiergate_store.db.search import MATCHES, plain_pattern, search_values
from tiergate_store.jobs.filters import OF_SUITE
from tiergate_store.stats.figures import COUNTED, suites_for

PAGE = 200

_FORGET = (
    "DELETE FROM labels WHERE job_id = %(job)s AND NOT EXISTS (SELECT FROM reviewer_labels WHERE job_id = %(job)s)"
)
# The job's label follows from its reviewers' labels. A settled one is kept while they still disagree.
_RESTATE = """
INSERT INTO labels AS old (job_id, label)
SELECT job_id, CASE WHEN min(label) = max(label) THEN min(label) END FROM reviewer_labels
WHERE job_id = %(job)s GROUP BY 1
ON CONFLICT (job_id) DO UPDATE SET label = excluded.label, settled_by = NULL, note = NULL
WHERE excluded.label IS NOT NULL OR old.settled_by IS NULL
"""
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
def _changing(db: Database, job_id: str) -> Iterator[Statements]:
    """Changes to one job's labels take turns, so that the label that stands always follows from all of them."""
    job = {"job": job_id}
    with db.atomically() as transaction:
        transaction.run("SELECT FROM jobs WHERE id = %(job)s FOR NO KEY UPDATE", job)
        yield transaction
        transaction.run(_FORGET, job)
        transaction.run(_RESTATE, job)


def set_label(db: Database, job_id: str, own: OwnLabel, *, sampled: bool) -> None:
    named = f"SELECT name FROM {suites_for(None)} s JOIN jobs ON suite_version = version WHERE id = %(job)s"
    values = {"job": job_id, "suite": next(iter(db.values(named, {"job": job_id})), None), **own._asdict()}
    with _changing(db, job_id) as transaction:
        transaction.run(
            "INSERT INTO reviewer_labels AS old (job_id, reviewer, label, note)"
            " VALUES (%(job)s, %(reviewer)s, %(label)s, %(note)s) ON CONFLICT (job_id, reviewer)"
            " DO UPDATE SET label = excluded.label, note = excluded.note, created_at = now(),"
            " earlier_label = old.label, earlier_note = old.note"
            " WHERE (old.label, old.note) IS DISTINCT FROM (excluded.label, excluded.note)",
            values,
        )
    if sampled:
        db.run(_JOIN_SAMPLE, values)


def take_back(db: Database, job_id: str, reviewer: str) -> None:
    """If the reviewer's label replaced an earlier one of theirs, that one comes back."""
    own, values = "job_id = %(job)s AND reviewer = %(reviewer)s", {"job": job_id, "reviewer": reviewer}
    with _changing(db, job_id) as transaction:
        transaction.run(f"DELETE FROM reviewer_labels WHERE {own} AND earlier_label IS NULL", values)
        transaction.run(
            "UPDATE reviewer_labels SET label = earlier_label, note = earlier_note,"
            f" earlier_label = NULL, earlier_note = NULL WHERE {own}",
            values,
        )


def settle(db: Database, job_id: str, ruling: OwnLabel) -> bool:
    """False if the job's label is not disputed, as when somebody else has just settled it."""
    sql = """
        UPDATE labels SET label = %(label)s, settled_by = %(reviewer)s, note = %(note)s WHERE job_id = %(job)s
        AND (label IS NULL OR (label, settled_by) = (%(label)s, %(reviewer)s)) RETURNING 1
    """
    with _changing(db, job_id) as transaction:
        return bool(transaction.values(sql, ruling._asdict() | {"job": job_id}))


def reopen(db: Database, job_id: str) -> None:
    with _changing(db, job_id) as transaction:
        transaction.run("UPDATE labels SET settled_by = NULL, note = NULL WHERE job_id = %(job)s", {"job": job_id})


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

    def of(self, reviewer: str) -> OwnLabel | None:
        return next((each for each in self.own if each.reviewer == reviewer), None)


_FROM = "FROM labels l JOIN jobs j ON j.id = l.job_id WHERE"
_STATES = {"disputed": "l.label IS NULL", "settled": "l.settled_by IS NOT NULL", "sample": "l.sampled"}


def _read(db: Database, clauses: str, parameters: Parameters) -> list[Labels]:
    own = "SELECT json_agg(json_build_array(reviewer, label, note) ORDER BY created_at) FROM reviewer_labels"
    columns = f"l.job_id, item_id, l.label, settled_by, note, sampled, ({own} WHERE job_id = j.id) AS own"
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


class _Labelled(NamedTuple):
    id: str
    item_id: str | None
    item: dict[str, Any]
    label: int


def labelled_items(db: Database, suite: str, *, sampled: bool) -> Iterator[dict[str, Any]]:
    """Items with the labels that stand. Each goes by its job's id, since runs may repeat an item's own."""
    sql = f"""
        SELECT j.id, j.item_id, j.item, l.label {_FROM} {OF_SUITE} AND l.label IS NOT NULL
        AND l.sampled = %(sampled)s AND j.id > %(after)s ORDER BY j.id LIMIT {PAGE}
    """
    after = ""
    while found := db.rows(_Labelled, sql, {"suite": suite, "sampled": sampled, "after": after}):
        origin = {} if sampled else {EXPORTED_FROM: {CHOSEN_BY: "review"}}
        yield from (row.item | {"id": row.id, "item_id": row.item_id, "label": row.label} | origin for row in found)
        after = found[-1].id
