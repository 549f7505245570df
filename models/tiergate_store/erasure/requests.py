"""Erasing a job, a run, a tag's jobs or a team's work, a few hundred jobs at a time so that nobody else waits."""

import json
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from unicodedata import normalize

from tiergate_models.api.teams import Erasure
from tiergate_store.db.database import Database
from tiergate_store.erasure.copies import originals, with_copies
from tiergate_store.erasure.jobs import counted, delete_jobs, delete_runs
from tiergate_store.jobs.filters import JobFilter, RunFilter, choose
from tiergate_store.jobs.runs import listing_of_runs
from tiergate_store.stats.dashboard import latest_tag_names

CHUNK = 500

_WHOLLY_AMONG = """
SELECT count(*) FROM (
    SELECT run_id, count(*) FROM jobs WHERE id = ANY(%(jobs)s) AND run_id <> ALL(%(runs)s::text[]) GROUP BY 1
) own WHERE count = (SELECT count(*) FROM jobs WHERE run_id = own.run_id)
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


def _emptied_runs(db: Database, job_ids: set[str], counted: list[str]) -> Erasure:
    """For a dry run: the further ones that would lose their last job."""
    return Erasure(runs=db.values(_WHOLLY_AMONG, {"jobs": list(job_ids), "runs": counted})[0])


def near_tags(db: Database, team: str | None, name: str, value: str) -> list[str]:
    """Other spellings of the tag that are in use."""
    plain = re.sub(r"^(-?\d+)\.0+$", r"\1", value.strip())
    forms = {normalize(form, each) for form in ("NFC", "NFD") for each in (plain, plain.lower(), plain.upper())}
    names = {name, name.lower(), *(each for each in latest_tag_names(db, team) if each.lower() == name.lower())}
    sql = """
        SELECT n || ':' || v FROM unnest(%(names)s::text[]) n, unnest(%(values)s::text[]) v
        WHERE EXISTS (SELECT FROM job_tags WHERE name = n AND value = v AND owner = coalesce(%(team)s, owner))
    """
    values = {value, *(spaced for each in forms for spaced in (each, f" {each}", f"{each} "))}
    return sorted(
        set(db.values(sql, {"names": list(names), "values": list(values), "team": team})) - {f"{name}:{value}"}
    )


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
            return total + (_emptied_runs(db, seen, runs) if dry_run else _finish(db, wanted, runs))
        asked, cursor = [row.id for row in found], found[-1].seq
        chosen = with_copies(db, asked, wanted.team) - seen
        total += Erasure(originals=_count_unasked(db, wanted, originals(db, asked, wanted.team) - chosen - seen))
        total += Erasure(copies=_count_unasked(db, wanted, chosen), trained_judges=learnt_from(list(chosen)))
        if dry_run:
            seen |= chosen
            total += counted(db, list(chosen))
        else:
            with db.atomically() as transaction:
                total += delete_jobs(transaction, list(chosen))
        if time.monotonic() > until:
            return (total + _emptied_runs(db, seen, runs)).model_copy(update={"next": str(cursor)})
