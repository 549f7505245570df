"""The review queue: handing each reviewer a job to label that nobody else has in hand.

Job ids are random, so the jobs in order of id are a random sample of any length.
"""

from typing import NamedTuple

from tiergate_store.auth.sessions import LIFETIME
from tiergate_store.db.database import Database
from tiergate_store.review.labels import tally
from tiergate_store.stats.figures import COUNTED, VISIBLE, of_suite

MINUTES_IN_HAND = 15

_UNTIL = f"now() + interval '{MINUTES_IN_HAND} minutes'"
_FREE = "NOT EXISTS (SELECT FROM handouts WHERE job_id = j.id AND (holder = %(holder)s OR NOT skipped))"
_OWN = "holder = %(holder)s AND suite = %(suite)s"
_TIDY = """
DELETE FROM handouts WHERE ctid IN (
    SELECT ctid FROM handouts h WHERE until < now() OR EXISTS (SELECT FROM labels WHERE job_id = h.job_id)
    FOR UPDATE SKIP LOCKED
)
"""


class Reviewer(NamedTuple):
    """Where one reviewer works."""

    holder: str
    """A browser's session, so that two people who share a key still get different jobs."""
    scope: str | None
    suite: str
    teaching: bool = False
    """Whether they are given the jobs that the judges were least sure of, and no random sample."""

    @property
    def unlabelled(self) -> str:
        return f"""
            FROM verdicts v JOIN jobs j ON j.id = v.job_id WHERE {of_suite(self.scope)} AND {COUNTED}
            AND NOT j.emptied AND NOT EXISTS (SELECT FROM labels WHERE job_id = j.id)
        """


class Assignment(NamedTuple):
    job_id: str
    sampled: bool
    """It was drawn at random, and not because it needs review."""


def _hold(db: Database, reviewer: Reviewer, assignment: Assignment) -> bool:
    sql = f"""
        INSERT INTO handouts (job_id, holder, suite, sampled, until)
        SELECT id, %(holder)s, %(suite)s, %(sampled)s, {_UNTIL} FROM jobs WHERE id = %(job_id)s FOR KEY SHARE
        ON CONFLICT DO NOTHING RETURNING 1
    """
    return bool(db.values(sql, reviewer._asdict() | assignment._asdict()))


def _first_free(db: Database, reviewer: Reviewer) -> Assignment | None:
    """Jobs that need review take turns with the random sample."""
    free = f"SELECT j.id {reviewer.unlabelled} AND {_FREE}"
    if reviewer.teaching:
        sql = f"{free} AND v.doubt IS NOT NULL ORDER BY v.doubt DESC LIMIT 1"
        return next((Assignment(job_id, False) for job_id in db.values(sql, reviewer._asdict())), None)
    for sampled in [True, False] if sum(tally(db, reviewer.scope, reviewer.suite)) % 2 else [False, True]:
        sql = f"{free} {'' if sampled else 'AND v.needs_review'} ORDER BY j.id LIMIT 1"
        if found := db.values(sql, reviewer._asdict()):
            return Assignment(found[0], sampled)
    return None


def assign(db: Database, reviewer: Reviewer) -> Assignment | None:
    """The job that this reviewer has in hand already, or else the next one."""
    db.run(_TIDY)
    if reviewer.teaching:
        db.run(f"DELETE FROM handouts WHERE {_OWN} AND sampled AND NOT skipped", reviewer._asdict())
    sql = f"UPDATE handouts SET until = {_UNTIL} WHERE {_OWN} AND NOT skipped RETURNING job_id, sampled"
    if held := db.rows(Assignment, sql, reviewer._asdict()):
        return held[0]
    while (found := _first_free(db, reviewer)) and not _hold(db, reviewer, found):
        pass  # Another reviewer was just quicker.
    return found


def hand_back(db: Database, reviewer: Reviewer, assignment: Assignment) -> None:
    """Return to an earlier job, in place of the one in hand. Nothing changes if somebody else has taken it."""
    values = reviewer._asdict() | assignment._asdict()
    db.run(_TIDY)
    db.run(f"DELETE FROM handouts WHERE {_OWN} AND job_id = %(job_id)s", values)
    if db.values(f"SELECT 1 {reviewer.unlabelled} AND j.id = %(job_id)s", values) and _hold(db, reviewer, assignment):
        db.run(f"DELETE FROM handouts WHERE {_OWN} AND NOT skipped AND job_id <> %(job_id)s", values)


def skip(db: Database, holder: str, job_id: str) -> None:
    """Others can have the job from now on."""
    sql = "UPDATE handouts SET skipped = true, until = now() + %(lifetime)s WHERE (holder, job_id) = (%(by)s, %(job)s)"
    db.run(sql, {"by": holder, "job": job_id, "lifetime": LIFETIME})


def forget_skips(db: Database, reviewer: Reviewer) -> None:
    db.run(f"DELETE FROM handouts WHERE {_OWN} AND skipped", reviewer._asdict())


class Waiting(NamedTuple):
    """Counts of the jobs that have no label yet."""

    needing_review: int
    skipped: int
    with_others: int


def waiting(db: Database, reviewer: Reviewer) -> Waiting:
    sql = f"""
        SELECT (SELECT count(*) {reviewer.unlabelled} AND v.needs_review) AS needing_review,
            count(*) FILTER (WHERE skipped AND holder = %(holder)s) AS skipped,
            count(*) FILTER (WHERE NOT skipped AND holder <> %(holder)s) AS with_others
        FROM handouts JOIN jobs j ON j.id = job_id WHERE suite = %(suite)s AND {VISIBLE}
    """
    return db.rows(Waiting, sql, reviewer._asdict())[0]
