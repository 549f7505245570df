"""Erasing a job, a run, a tag's jobs or a team's work, a few hundred jobs at a time so that nobody else waits."""

import json
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from tiergate_models.api.teams import Erasure
from tiergate_store.db.database import Database
from tiergate_store.erasure.jobs import counted, delete_jobs, delete_runs
from tiergate_store.jobs.filters import JobFilter, RunFilter, choose
from tiergate_store.jobs.runs import listing_of_runs

CHUNK = 500

# The same item stands in a run's repeats and retries, and in the jobs that were made from its own.
_WITH_COPIES = """
SELECT other.id FROM jobs j JOIN runs r ON r.id = j.run_id, LATERAL (
    SELECT id FROM jobs WHERE run_id = r.id
    AND position >= j.position / r.repeats * r.repeats AND position < (j.position / r.repeats + 1) * r.repeats OFFSET 0
) other WHERE j.id = ANY(%(jobs)s)
UNION SELECT id FROM jobs WHERE copied_from IS NOT NULL AND copied_from && %(jobs)s::varchar[]
"""
_SAME = """
({0}, {1}, {2}) IS NOT DISTINCT FROM (coalesce(%(team)s, {0}), coalesce(%(name)s, {1}), coalesce(%(value)s, {2}))
"""


@dataclass(frozen=True)
class Wanted:
    """The work of `team`, or of all teams; narrowed by whichever of the others is given."""

    team: str | None
    job: str | None = None
    run: str | None = None
    tag: tuple[str, str] | None = None

    @property
    def jobs(self) -> JobFilter:
        return JobFilter(scope=self.team, job_id=self.job, run_id=self.run, tags=self._tags, with_replaced=True)

    @property
    def _tags(self) -> list[tuple[str, str]]:
        return [self.tag] if self.tag else []

    def runs(self, db: Database) -> list[str]:
        """Those that go whole."""
        if self.job or self.run:
            return [self.run] if self.run else []
        listing = listing_of_runs(RunFilter(scope=self.team, tags=self._tags))
        return db.values(f"SELECT id {listing.source}", listing.parameters)


def _with_copies(db: Database, job_ids: Iterable[str]) -> set[str]:
    found = new = set(job_ids)
    while new := set(db.values(_WITH_COPIES, {"jobs": list(new)})) - found:
        found = found | new
    return found


def _count_unasked(db: Database, wanted: Wanted, job_ids: set[str]) -> int:
    choice = choose(replace(wanted.jobs, tags=()))
    where = " AND ".join([choice.where, "j.id = ANY(%(these)s)", *wanted.jobs.has_tags("j.tags")])
    values = wanted.jobs.parameters() | {"these": list(job_ids)}
    return len(job_ids) - int(db.values(f"SELECT count(*) FROM jobs j WHERE {where}", values)[0])


def _held_traces(db: Database, wanted: Wanted, *, dry_run: bool) -> int:
    """They are closed and not forgotten, so that a later span of theirs is dropped too."""
    if wanted.job or wanted.run:
        return 0
    name, value = (json.dumps(each, ensure_ascii=False) for each in wanted.tag or ("", ""))
    spellings = [f"{name}:{value}", *(f"{name}:{value[1:-1]}{end}" for end in ",}")]
    tagged = "EXISTS (SELECT FROM spans, unnest(%(spellings)s::text[]) s WHERE trace = t.id AND strpos(body, s) > 0)"
    held = f"""
        SELECT id FROM traces t WHERE state <> 'done' AND owner = coalesce(%(team)s, owner)
        AND {tagged if wanted.tag else "true"} ORDER BY id {"" if dry_run else "FOR UPDATE"}
    """
    with db.atomically() as transaction:
        found = {"ids": transaction.values(held, {"team": wanted.team, "spellings": spellings})}
        if not dry_run:
            transaction.run("UPDATE spans SET body = NULL WHERE trace = ANY(%(ids)s)", found)
            transaction.run(
                "UPDATE traces SET state = 'done', due_at = now() + '1 hour' WHERE id = ANY(%(ids)s)", found
            )
    return len(found["ids"])


def _finish(db: Database, wanted: Wanted, runs: list[str]) -> Erasure:
    """What pruned jobs have left behind goes too."""
    with db.atomically() as transaction:
        found = Erasure(runs=delete_runs(transaction, runs))
        if not (wanted.job or wanted.run):
            name, value = wanted.tag or (None, None)
            values = {"team": wanted.team, "name": name, "value": value}
            transaction.run(f"DELETE FROM watches WHERE {_SAME.format('owner', 'name', 'value')}", values)
            alerts = _SAME.format(*(f"data ->> '{key}'" for key in ("team", "tag", "value")))
            transaction.run(f"DELETE FROM deliveries WHERE job_id IS NULL AND run_id IS NULL AND {alerts}", values)
        if not (wanted.job or wanted.run or wanted.tag):
            found.cached_replies = len(
                transaction.run("DELETE FROM cached_replies WHERE owner = %(team)s RETURNING 1", values)
            )
            transaction.run("DELETE FROM deliveries WHERE type = 'run_done' AND data ->> 'owner' = %(team)s", values)
    return found


def erase(
    db: Database,
    wanted: Wanted,
    learnt_from: Callable[[list[str]], list[str]],
    *,
    dry_run: bool,
    cursor: int | None,
    until: float,
) -> Erasure:
    """Newest first, up to the moment `until`. `learnt_from` names the trained judges that learnt from some jobs."""
    runs, seen = wanted.runs(db), set[str]()
    total = (
        Erasure(runs=len(runs) * dry_run, held_traces=_held_traces(db, wanted, dry_run=dry_run))
        if cursor is None
        else Erasure()
    )
    if not dry_run:  # So that they take no more items.
        db.run("UPDATE runs SET cancelled = true WHERE id = ANY(%(runs)s) AND NOT cancelled", {"runs": runs})
    while True:
        choice = choose(replace(wanted.jobs, cursor=cursor))
        sql = f"SELECT j.id, j.seq FROM {choice.source} WHERE {choice.where} ORDER BY {choice.seq} DESC LIMIT {CHUNK}"
        if not (found := db.run(sql, choice.parameters)):
            return total + (Erasure() if dry_run else _finish(db, wanted, runs))
        chosen, cursor = _with_copies(db, (row.id for row in found)) - seen, found[-1].seq
        total += Erasure(copies=_count_unasked(db, wanted, chosen), trained_judges=learnt_from(list(chosen)))
        if dry_run:
            seen |= chosen
            total += counted(db, list(chosen))
        else:
            with db.atomically() as transaction:
                total += delete_jobs(transaction, list(chosen))
        if time.monotonic() > until:
            return total.model_copy(update={"next": str(cursor)})
