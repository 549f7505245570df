"""What the dashboard's pages read, beyond listings and figures. `scope` is the owner whose jobs may be seen."""

from datetime import datetime
from typing import Any, NamedTuple

from tiergate_models.scoring.comparison import Scores
from tiergate_models.verdict import TierResult, Verdict, Vote, VoteRecord
from tiergate_store.db.database import Database
from tiergate_store.db.documents import BODY_IF_ROOM, read_back
from tiergate_store.jobs.submission import ERASED, Conflict
from tiergate_store.stats.figures import DONE, VISIBLE, suites_for

VERSIONS = 200
LATEST_TAGS = 5000
LATEST = 500
"""Figures that need whole verdicts are taken from this many of the latest jobs, or fewer if they are large."""
EXCERPT_FROM = 100_000


class UsedVersion(NamedTuple):
    name: str
    version: str
    created_at: datetime


# Only the index by version can serve this order. Given `=`, the planner reads all jobs for each unused version.
_USED = f"""s, LATERAL (
    SELECT seq AS last FROM jobs j WHERE suite_version BETWEEN version AND version AND {VISIBLE}
    ORDER BY suite_version DESC, seq DESC LIMIT 1
) used"""


def versions_in_use(db: Database, scope: str | None) -> list[UsedVersion]:
    """Each version of a whole suite that has jobs. The one used last comes first."""
    sql = f"SELECT name, version, created_at FROM {suites_for(scope)} {_USED} WHERE NOT partial"
    return db.rows(UsedVersion, f"{sql} ORDER BY last DESC LIMIT {VERSIONS}", {"scope": scope})


def suites_in_use(db: Database, scope: str | None) -> list[str]:
    return db.values(f"SELECT DISTINCT name FROM {suites_for(scope)} {_USED} ORDER BY 1", {"scope": scope})


def latest_tag_names(db: Database, scope: str | None) -> list[str]:
    latest = f"SELECT name FROM job_tags j WHERE {VISIBLE} ORDER BY seq DESC LIMIT {LATEST_TAGS}"
    return db.values(f"SELECT name FROM ({latest}) latest GROUP BY 1 ORDER BY count(*) DESC, 1", {"scope": scope})


class Judged(NamedTuple):
    verdict: Verdict
    label: int | None


def latest_of_version(db: Database, scope: str | None, version: str) -> tuple[list[Judged], list[Judged]]:
    """The latest verdicts, and the latest labelled ones. A reviewer's label overrides the item's own."""
    label = "CASE WHEN l.job_id IS NULL THEN j.label ELSE l.label END"
    latest = f"""
        SELECT j.id, j.seq, {label} AS label, {{0}} AS by_label FROM jobs j LEFT JOIN labels l ON l.job_id = j.id
        WHERE j.suite_version = %(version)s AND {VISIBLE} AND NOT j.replaced AND {DONE}
        AND (NOT {{0}} OR {label} IS NOT NULL) ORDER BY j.seq DESC LIMIT {LATEST}
    """
    found = db.run(
        f"""
        SELECT {BODY_IF_ROOM} AS body, label, recent FROM (
            SELECT id, seq, label, bool_or(NOT by_label) AS recent
            FROM (({latest.format("false")}) UNION ALL ({latest.format("true")})) either GROUP BY 1, 2, 3
        ) latest JOIN verdicts v ON v.job_id = latest.id
        WINDOW so_far AS (PARTITION BY recent ORDER BY seq DESC) ORDER BY seq DESC
        """,
        {"scope": scope, "version": version},
    )
    judged = [(Judged(read_back(Verdict, body), label), recent) for body, label, recent in found if body]
    return [each for each, recent in judged if recent], [each for each, _ in judged if each.label is not None]


def first_error(db: Database, job_id: str, position: int, judge: str) -> str | None:
    """Of the judge's own model. A verdict leaves it out if a fallback then voted."""
    sql = "SELECT body::text FROM votes WHERE (job_id, position, judge) = (%(job)s, %(at)s, %(judge)s) AND NOT fallback"
    found = db.values(sql, {"job": job_id, "at": position, "judge": judge})
    return VoteRecord.model_validate_json(found[0]).vote.error if found else None


def sample_of_run(db: Database, run_id: str, most: int = LATEST) -> list[Scores]:
    """The scores of all of a small run's verdicts, or of a random sample of a large one's."""
    sql = f"""
        SELECT {BODY_IF_ROOM} FROM verdicts v WHERE job_id IN (
            SELECT id FROM jobs WHERE run_id = %(run)s AND NOT replaced ORDER BY id LIMIT {most}
        ) WINDOW so_far AS (ORDER BY job_id)
    """
    return [read_back(Scores, body) for body in db.values(sql, {"run": run_id}) if body]


def item_openings(db: Database, job_ids: list[str]) -> dict[str, str]:
    """The start of each job's item, as JSON that may break off anywhere."""
    sql = f"SELECT id, left(item::text, {EXCERPT_FROM}) AS item FROM jobs WHERE id = ANY(%(ids)s)"
    return dict(db.run(sql, {"ids": job_ids}))


class Details(NamedTuple):
    owner: str
    item: dict[str, Any]
    labelled: bool
    emptied: bool


def details(db: Database, job_id: str) -> Details:
    columns = "owner, item, emptied, EXISTS (SELECT FROM labels WHERE job_id = id) AS labelled"
    if not (found := db.rows(Details, f"SELECT {columns} FROM jobs WHERE id = %(job)s", {"job": job_id})):
        raise Conflict(ERASED)
    return found[0]


def replacement(db: Database, job_id: str) -> str | None:
    """The job that now has this one's place in its run."""
    sql = """
        SELECT new.id FROM jobs old JOIN jobs new USING (run_id, position) WHERE old.id = %(job)s AND NOT new.replaced
    """
    return next(iter(db.values(sql, {"job": job_id})), None)


class SoFar(NamedTuple):
    results: list[TierResult]
    votes: list[Vote]
    """The votes cast so far in the tier that is under way."""
    queues: list[str]
    """The queues in which the job's steps wait."""


def so_far(db: Database, job_id: str) -> SoFar:
    """What is known of a job that has no verdict yet."""
    results, votes, queues = db.run(
        """
        SELECT ARRAY(SELECT body::text FROM tier_results WHERE job_id = %(job)s ORDER BY position) AS results,
            ARRAY(
                SELECT body::text FROM votes WHERE job_id = %(job)s
                AND position = (SELECT count(*) FROM tier_results WHERE job_id = %(job)s)
            ) AS votes,
            ARRAY(SELECT queue FROM steps WHERE job_id = %(job)s AND claim IS NULL AND waiting = 0) AS queues
        """,
        {"job": job_id},
    )[0]
    return SoFar(
        [read_back(TierResult, body) for body in results],
        [VoteRecord.model_validate_json(body).vote for body in votes],
        queues,
    )
