"""Rules for how long finished jobs are kept, and applying them."""

from collections.abc import Callable, Sequence
from datetime import datetime

from pydantic import BaseModel
from sqlmodel import delete, select

from tiergate_models.api.teams import Retention
from tiergate_models.scoring import figures_only
from tiergate_models.verdict import TierResult, Verdict, VoteRecord
from tiergate_store.db.database import Database, Statements
from tiergate_store.db.documents import read_back
from tiergate_store.erasure.jobs import CACHED, delete_jobs, lock
from tiergate_store.tables import RetentionRow

CHUNK = 200
RETENTION_LOCK = 0x7467_0004

_OF_SUITES = "(SELECT version FROM suite_versions WHERE name = ANY({}))"
_COVERED = f"""
FROM jobs j WHERE j.created_at >= coalesce(%(since)s::timestamptz, '-infinity')
    AND j.created_at < now() - %(seconds)s * interval '1 second' AND j.owner = coalesce(%(team)s, j.owner)
    AND (%(suite)s::text IS NULL OR suite_version IN {_OF_SUITES.format("ARRAY[%(suite)s::text]")})
    AND suite_version NOT IN {_OF_SUITES.format("%(but)s::text[]")} AND NOT (emptied AND %(keep_figures)s)
"""
_WITHOUT_TEXT: dict[str, Callable[[str], BaseModel]] = {
    "verdicts": lambda body: figures_only.of_verdict(read_back(Verdict, body)),
    "tier_results": lambda body: figures_only.of_tier(read_back(TierResult, body)),
    "votes": lambda body: VoteRecord(vote=figures_only.of_vote(read_back(VoteRecord, body).vote)),
}


def set_rule(db: Database, rule: Retention) -> None:
    with db.session() as session:
        session.merge(RetentionRow.model_validate(rule, update={"team": rule.team or "", "suite": rule.suite or ""}))


def remove_rules(db: Database, team: str | None, suite: str | None, *, by_admin: bool) -> bool:
    removal = delete(RetentionRow).filter_by(team=team or "", suite=suite or "")
    with db.session() as session:
        return bool(session.exec(removal if by_admin else removal.filter_by(by_admin=False)).rowcount)


def rules(db: Database, scope: str | None) -> list[Retention]:
    with db.session() as session:
        rows = session.exec(select(RetentionRow).order_by("team", "suite", "seconds")).all()
    found = (Retention(**row.model_dump() | {"team": row.team or None, "suite": row.suite or None}) for row in rows)
    return [rule for rule in found if scope is None or rule.team in (None, scope)]


def _empty(transaction: Statements, job_ids: list[str]) -> None:
    """Drop the jobs' text. Their ids, tags, labels and scores stay."""
    lock(transaction, job_ids)
    values = {"jobs": job_ids}
    for sql in (
        f"DELETE FROM {CACHED}",
        "DELETE FROM handouts WHERE job_id = ANY(%(jobs)s)",
        "UPDATE labels SET note = NULL WHERE job_id = ANY(%(jobs)s)",
        "UPDATE reviewer_labels SET note = NULL, earlier_note = NULL WHERE job_id = ANY(%(jobs)s)",
        "UPDATE jobs SET emptied = true, item = '{}',"
        f" app_error = CASE WHEN app_error <> '' THEN '{figures_only.GONE}' END WHERE id = ANY(%(jobs)s)",
    ):
        transaction.run(sql, values)
    for table, without_text in _WITHOUT_TEXT.items():
        found = transaction.run(
            f"SELECT ctid::text AS row, body::text FROM {table} WHERE job_id = ANY(%(jobs)s)", values
        )
        transaction.run(
            f"UPDATE {table} t SET body = new.body::json"
            " FROM unnest(%(rows)s::tid[], %(bodies)s::text[]) new (row, body)"
            " WHERE t.job_id = ANY(%(jobs)s) AND t.ctid = new.row",
            values
            | {
                "rows": [each.row for each in found],
                "bodies": [without_text(each.body).model_dump_json() for each in found],
            },
        )


def apply(db: Database, rule: Retention, among: Sequence[Retention], since: datetime | None) -> datetime | None:
    """Apply it to the oldest few jobs from `since` on. Returns where to look from next time, or None if more are due.

    A rule for one suite takes the place of the rule for all, unless only that one is an admin's.
    """
    peers = (each for each in among if each.team == rule.team and each.by_admin >= rule.by_admin)
    but = [each.suite for each in peers if each.suite and not rule.suite]
    values = rule.model_dump() | {"since": since, "but": but}
    with db.atomically() as transaction:
        transaction.run(f"SELECT pg_advisory_xact_lock({RETENTION_LOCK})")
        done = "EXISTS (SELECT FROM verdicts WHERE job_id = j.id)"
        if due := transaction.values(f"SELECT j.id {_COVERED} AND {done} ORDER BY j.created_at LIMIT {CHUNK}", values):
            (_empty if rule.keep_figures else delete_jobs)(transaction, due)
            return None
        # A job that is still open is looked at again. The minute allows for one that is not yet committed.
        edge = "now() - %(seconds)s * interval '1 second' - interval '1 minute'"
        found: datetime = transaction.values(f"SELECT least(min(j.created_at), {edge}) {_COVERED}", values)[0]
        return found
