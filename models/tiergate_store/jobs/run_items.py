"""Adding jobs to a run: in order, by position as an application's outputs arrive, or as retries."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple
from uuid import uuid4

from tiergate_models.api.jobs import PlacedItem
from tiergate_models.caps import RUN
from tiergate_models.item.item import Item, fields_of
from tiergate_models.scoring.jobs import app_failed
from tiergate_models.steps import BATCH, Step
from tiergate_models.suite import Suite
from tiergate_store.db.database import Database, Statements
from tiergate_store.db.writes import Write
from tiergate_store.jobs.submission import (
    FIRST_STEP,
    INDEX_TAGS,
    Conflict,
    Submission,
    originals_text,
    step_values,
    tags_text,
)
from tiergate_store.jobs.verdicts import Conclusion, write_verdict

_CANCELLED = "the run was cancelled, and takes no more items"
_FIRST_STEPS = f"""
INSERT INTO steps (job_id, key, kind, position, queue, work, priority, line, owner, run_id)
SELECT id, {FIRST_STEP}, {BATCH}, %(line)s, owner, run_id FROM job WHERE app_error IS NULL ORDER BY position
"""
_ADD_JOBS = f"""
WITH job AS (
    INSERT INTO jobs (id, owner, suite_version, item_id, item, label, run_id, position, cache, app_error, tags,
        copied_from)
    SELECT new.id, r.owner, r.suite_version, new.item_id, new.item::json, new.label, r.id, new.position, r.cache,
        new.app_error, new.tags::json, string_to_array(originals, ' ')
    FROM runs r, unnest(
        %(ids)b::text[], %(item_ids)b::text[], %(items)b::text[], %(labels)s::int[], %(positions)s::int[],
        %(app_errors)b::text[], %(tags)b::text[], %(originals)b::text[]
    ) AS new (id, item_id, item, label, position, app_error, tags, originals)
    WHERE r.id = %(run)s ORDER BY new.position
    RETURNING id, position, owner, run_id, app_error, seq, suite_version, tags
), {INDEX_TAGS}
{_FIRST_STEPS}
"""


def _add_jobs(
    transaction: Statements,
    run_id: str,
    suite: Suite,
    tags: Mapping[str, str] | None,
    items: Mapping[int, Item],
    first: Step,
    app_errors: Mapping[int, str] | None = None,
    originals: Mapping[int, str | None] | None = None,
) -> dict[int, str]:
    """Returns each position's job. One with an app error gets no step, so the caller owes it a verdict."""
    ids = {position: uuid4().hex for position in items}
    jobs = {
        "ids": list(ids.values()),
        "item_ids": [item.id for item in items.values()],
        "items": [json.dumps(fields_of(item)) for item in items.values()],
        "labels": [item.label for item in items.values()],
        "positions": list(items),
        "tags": [tags_text(suite, item, tags or {}) for item in items.values()],
        "originals": [originals_text(item, (originals or {}).get(at)) for at, item in items.items()],
        "app_errors": list(map((app_errors or {}).get, items)),
    }
    transaction.run(_ADD_JOBS, {**jobs, "run": run_id, **step_values(first)})
    return ids


class RunTerms(NamedTuple):
    """What a run's submitter may set."""

    name: str | None
    total: int
    cache: bool
    repeats: int = 1
    app: str | None = None
    fingerprint: str | None = None
    tags: Mapping[str, str] = {}
    app_version: str | None = None
    max_cost: float | None = None


def accept_run(
    db: Database, submission: Submission, suite: Suite, terms: RunTerms, items: Sequence[Item], first: Step
) -> str | None:
    """Commit the run with its first items, and return its id. None if its idempotency key is taken."""
    run = {**vars(submission), **terms._asdict(), "id": (run_id := uuid4().hex), "suite_version": suite.version}
    run["tags"] = json.dumps(terms.tags)
    values = ", ".join(f"%({column})s" for column in run)
    with db.atomically() as transaction:
        sql = f"INSERT INTO runs ({', '.join(run)}) VALUES ({values}) ON CONFLICT DO NOTHING RETURNING id"
        if not transaction.values(sql, run):
            return None
        _add_jobs(transaction, run_id, suite, terms.tags, dict(enumerate(items)), first)
    return run_id


class _Declared(NamedTuple):
    total: int
    cancelled: bool
    tags: dict[str, str] | None


def _lock(transaction: Statements, run_id: str) -> _Declared:
    """Lock the run. Everything that adds jobs to it does so, so that pruning cannot delete it meanwhile."""
    sql = "SELECT total, cancelled, tags FROM runs WHERE id = %(run)s FOR NO KEY UPDATE"
    if not (found := transaction.rows(_Declared, sql, {"run": run_id})):
        raise Conflict("the run has just been pruned or erased")
    return found[0]


def _erased(transaction: Statements, run_id: str, positions: Iterable[int]) -> set[int]:
    sql = "SELECT position FROM erased_positions WHERE run_id = %(run)s AND position = ANY(%(at)s::int[])"
    return set(transaction.values(sql, {"run": run_id, "at": list(positions)}))


def extend_run(db: Database, run_id: str, suite: Suite, items: Sequence[Item], offset: int, first: Step) -> None:
    """Add the items that start at `offset`. Sending the same ones again changes nothing."""
    run = {"run": run_id}
    with db.atomically() as transaction:
        total, cancelled, tags = _lock(transaction, run_id)
        last = "(SELECT max(position) FROM {} WHERE run_id = %(run)s)".format
        have = transaction.values(f"SELECT greatest(-1, {last('jobs')}, {last('erased_positions')}) + 1", run)[0]
        if offset + len(items) > total:
            raise Conflict(f"the run was declared with {total} items, and these would make {offset + len(items)}")
        if offset == have and cancelled:
            raise Conflict(_CANCELLED)
        if offset == have:
            _add_jobs(transaction, run_id, suite, tags, dict(enumerate(items, offset)), first)
            return
        sql = (
            "SELECT item FROM jobs WHERE run_id = %(run)s AND NOT replaced"
            " AND position >= %(offset)s ORDER BY position LIMIT %(count)s"
        )
        erased = _erased(transaction, run_id, range(offset, offset + len(items)))
        stored = transaction.values(sql, {**run, "offset": offset, "count": len(items) - len(erased)})
        if stored != [fields_of(item) for at, item in enumerate(items, offset) if at not in erased]:
            raise Conflict(f"the run holds {have} items, so the next ones start at offset {have}, not {offset}")


class _Held(NamedTuple):
    position: int
    item: dict[str, Any]
    app_error: str | None


def _is_news(entry: PlacedItem, held: _Held | None) -> bool:
    """Whether to store the entry. It may fill a gap or replace a failed call, but never replace an output."""
    if held is None or held.app_error:
        return held is None or held.app_error != entry.app_error
    if not entry.app_error and held.item != fields_of(entry.item):
        raise Conflict(f"position {entry.position} of the run holds another item; is a second command filling it?")
    return False


def place_items(db: Database, run_id: str, suite: Suite, placed: Sequence[PlacedItem], first: Step) -> None:
    """Put items at their positions, in any order. Sending the same ones again changes nothing."""
    where = "WHERE run_id = %(run)s AND NOT replaced AND position = ANY(%(at)s::int[])"
    with db.atomically() as transaction:
        total, cancelled, tags = _lock(transaction, run_id)
        positions = [entry.position for entry in placed]
        if max(positions) >= total:
            raise Conflict(f"the run was declared with {total} items, so it has no position {max(positions)}")
        sql = f"SELECT position, item, app_error FROM jobs {where}"
        held = {row.position: row for row in transaction.rows(_Held, sql, {"run": run_id, "at": positions})}
        erased = _erased(transaction, run_id, positions)
        placed = [entry for entry in placed if entry.position not in erased]
        items = {entry.position: entry.item for entry in placed if _is_news(entry, held.get(entry.position))}
        if items and cancelled:
            raise Conflict(_CANCELLED)
        transaction.run(f"UPDATE jobs SET replaced = true {where}", {"run": run_id, "at": list(items)})
        causes = {entry.position: entry.app_error for entry in placed if entry.app_error and entry.position in items}
        ids = _add_jobs(
            transaction, run_id, suite, tags, items, first, causes, {each.position: each.job_id for each in placed}
        )
        for position, cause in causes.items():
            write = Write("SELECT id AS job_id FROM job", {"job": ids[position]})
            write_verdict(write, Conclusion(ids[position], items[position].id, 0, suite, [], None, app_failed(cause)))
            write.run(transaction)


_RETRY = f"""
WITH old AS (
    UPDATE jobs j SET replaced = true FROM verdicts v
    WHERE j.run_id = %(run)s AND NOT j.replaced AND v.job_id = j.id AND v.outcome = 'inconclusive'
    AND j.app_error IS NULL AND NOT j.emptied RETURNING j.*
), job AS (
    INSERT INTO jobs (id, owner, suite_version, item_id, item, label, run_id, position, cache, tags,
        previous_job_id, correlation_id, copied_from)
    SELECT replace(gen_random_uuid()::text, '-', ''), owner, suite_version, item_id, item, label,
        run_id, position, cache, tags, id, coalesce(correlation_id, id), copied_from
    FROM old ORDER BY position RETURNING id, position, owner, run_id, app_error, seq, suite_version, tags
), {INDEX_TAGS} {_FIRST_STEPS}
"""


# A label is about the item, so it goes to the job that now holds it.
_MOVE_LABELS = """
UPDATE {0} l SET job_id = new.id FROM jobs new
WHERE new.run_id = %(run)s AND NOT new.replaced AND l.job_id = new.previous_job_id
    AND NOT EXISTS (SELECT FROM {0} WHERE job_id = new.id)
"""
_DROP_HANDOUTS = "DELETE FROM handouts USING jobs j WHERE j.id = job_id AND j.run_id = %(run)s AND j.replaced"
_NEW_CAP = f"""
WITH capped AS (
    UPDATE runs r SET max_cost = %(cap)s WHERE id = %(run)s
    AND (%(cap)s::float8 IS NOT NULL OR NOT EXISTS (SELECT FROM steps WHERE owner = r.owner AND run_id = r.id))
    RETURNING id
) DELETE FROM accounts USING capped WHERE name = '{RUN}' || id
"""


def retry_run(db: Database, run_id: str, first: Step, max_cost: float | None = None, *, reopen: bool = False) -> None:
    """Give each inconclusive item that has an output a new job in its place. The old job keeps its verdict.

    From here on, the run may spend `max_cost`. Without one, only a run that is still under way keeps its cap.
    """
    with db.atomically() as transaction:
        _lock(transaction, run_id)
        transaction.run(_NEW_CAP, {"run": run_id, "cap": max_cost})
        transaction.run(_RETRY, {"run": run_id, **step_values(first)})
        for table in ("labels", "reviewer_labels"):
            transaction.run(_MOVE_LABELS.format(table), {"run": run_id})
        transaction.run(_DROP_HANDOUTS, {"run": run_id})
        if reopen:
            transaction.run("UPDATE runs SET cancelled = false, resumed_at = now() WHERE id = %(run)s", {"run": run_id})
