"""Changing a job's labels. Each reviewer's is kept, and one stands once they agree or somebody settles it.

A page says what it had shown, as `seen`, so that nobody replaces a label or a settlement unawares.
"""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sqlmodel import Session, col, delete, func, select

from tiergate_models.scoring.figures_only import GONE
from tiergate_store.db.database import Database
from tiergate_store.jobs.submission import ERASED, Conflict
from tiergate_store.review.labels import Labels, OwnLabel
from tiergate_store.stats.figures import COUNTED, of_suite, suites_for
from tiergate_store.tables import JobRow, LabelRow, ReviewerLabelRow

_SUCCESSOR = """
SELECT new.id FROM jobs old JOIN jobs new USING (run_id, position)
WHERE old.id = %(job)s AND old.replaced AND old.app_error IS NULL AND NOT new.replaced
"""


class Stale(Conflict):
    def __init__(self) -> None:
        super().__init__("its labels have changed since the page was made")


def _mark(own: OwnLabel | None, settlement: OwnLabel | None) -> str:
    return hashlib.sha256(repr((own, settlement)).encode()).hexdigest()[:16]


def seen_by(reviewer: str, labels: Labels | None) -> str:
    """Other reviewers' labels are left out, since no change of this one's can replace them."""
    return _mark(labels.of(reviewer), labels.settlement) if labels else _mark(None, None)


def holder_of(db: Database, job_id: str) -> str:
    """A retry hands an item on to a new job, and its labels with it."""
    return str(next(iter(db.values(_SUCCESSOR, {"job": job_id})), job_id))


class _Change(NamedTuple):
    session: Session
    standing: LabelRow
    own: ReviewerLabelRow | None
    stale: bool


@contextmanager
def _changing(db: Database, job_id: str, reviewer: str, seen: str | None) -> Iterator[_Change]:
    """Changes to one job's labels take turns, so that the label that stands always follows from all of them."""
    job_id = holder_of(db, job_id)
    with db.session() as session:
        locked = select(JobRow.replaced, JobRow.app_error, JobRow.emptied).where(JobRow.id == job_id)
        if (job := session.exec(locked.with_for_update(key_share=True)).first()) is None:
            raise Conflict(ERASED)
        replaced, app_error, emptied = job
        if emptied:
            raise Conflict(f"the job takes no more labels, since {GONE}")
        if replaced and not app_error:
            raise Conflict("a retry has just replaced the job, so nothing was saved; send it again")
        standing = session.get(LabelRow, job_id) or LabelRow(job_id=job_id, label=None, settled_by=None, note=None)
        own = session.get(ReviewerLabelRow, (job_id, reviewer))
        settlement = OwnLabel(standing.settled_by, standing.label or 0, standing.note) if standing.settled_by else None
        stale = seen not in (None, _mark(OwnLabel(reviewer, own.label, own.note) if own else None, settlement))
        yield _Change(session, standing, own, stale)
        if standing.settled_by:  # Only reopening ends a settlement.
            return
        if given := set(session.exec(select(ReviewerLabelRow.label).where(ReviewerLabelRow.job_id == job_id))):
            standing.label = given.pop() if len(given) == 1 else None
            session.add(standing)
        else:
            session.exec(delete(LabelRow).where(col(LabelRow.job_id) == job_id))


def set_label(db: Database, job_id: str, new: OwnLabel, seen: str | None = None) -> str:
    """Returns the job that holds the label."""
    with _changing(db, job_id, new.reviewer, seen) as (session, standing, own, stale):
        job_id = standing.job_id
        if own is None or (own.label, own.note) != (new.label, new.note):
            if stale:
                raise Stale
            if own is None:
                session.add(ReviewerLabelRow(job_id=job_id, **new._asdict()))
            else:
                own.earlier_label, own.earlier_note = own.label, own.note
                own.sqlmodel_update(new._asdict() | {"created_at": func.now()})
    return job_id


def join_sample(db: Database, scope: str | None, job_id: str) -> None:
    """The sample also takes in the labelled jobs that it passed over. Without them it would have too few hard cases."""
    named = f"SELECT name FROM {suites_for(scope)} s JOIN jobs ON suite_version = version WHERE id = %(job)s"
    sql = f"""
        UPDATE labels SET sampled = true WHERE job_id IN (
            SELECT job_id FROM labels JOIN jobs j ON j.id = job_id WHERE NOT sampled AND {of_suite(scope)} AND {COUNTED}
            AND (j.id = %(job)s OR (j.id < %(job)s AND NOT outlived)) FOR UPDATE OF labels SKIP LOCKED
        )
    """
    db.run(sql, {"job": job_id, "scope": scope, "suite": next(iter(db.values(named, {"job": job_id})), None)})


def take_back(db: Database, job_id: str, reviewer: str, seen: str | None = None) -> None:
    """If the reviewer's label replaced an earlier one of theirs, that one comes back."""
    with _changing(db, job_id, reviewer, seen) as (session, _, own, stale):
        if own and stale:
            raise Stale
        if own and own.earlier_label is not None:
            own.label, own.note, own.earlier_label, own.earlier_note = own.earlier_label, own.earlier_note, None, None
        elif own:
            session.delete(own)


def settle(db: Database, job_id: str, ruling: OwnLabel) -> None:
    """Only while the reviewers disagree."""
    with _changing(db, job_id, ruling.reviewer, None) as (session, standing, *_):
        repeated = (standing.settled_by, standing.label, standing.note) == ruling
        if not (repeated or (standing in session and standing.label is None)):
            raise Stale
        standing.settled_by, standing.label, standing.note = ruling


def reopen(db: Database, job_id: str, reviewer: str, seen: str | None = None) -> None:
    with _changing(db, job_id, reviewer, seen) as (_, standing, _, stale):
        if standing.settled_by and stale:
            raise Stale
        standing.settled_by = standing.note = None
