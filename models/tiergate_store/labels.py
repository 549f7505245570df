"""People's labels, which stand beside verdicts, and the queue of jobs to be labelled.

Job ids are random, so the jobs in order of id are a random sample of any length.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from tiergate_store.database import Database

PAGE = 200

_OF_SUITE = "j.suite_version IN (SELECT version FROM suite_versions WHERE name = %(suite)s)"
_UNLABELLED = f"""
FROM verdicts v JOIN jobs j ON j.id = v.job_id
WHERE {_OF_SUITE} AND NOT j.replaced AND NOT EXISTS (SELECT FROM labels WHERE job_id = j.id)
"""


class Queue(NamedTuple):
    job_id: str | None
    sampled: bool
    needing_review: int
    reviewed: int
    in_sample: int


def queue(db: Database, suite: str, doubtful_after: str = "", sample_after: str = "") -> Queue:
    """Jobs that need review take turns with the random sample. Each goes on after the last id skipped in it."""
    values = {"suite": suite}
    reviewed, in_sample = db.run(
        "SELECT count(*) FILTER (WHERE NOT sampled) AS reviewed, count(*) FILTER (WHERE sampled) AS in_sample"
        f" FROM labels JOIN jobs j ON j.id = job_id WHERE {_OF_SUITE}",
        values,
    )[0]
    needing = db.values(f"SELECT count(*) {_UNLABELLED} AND v.needs_review", values)[0]
    turns = [True] if not needing else [True, False] if (reviewed + in_sample) % 2 else [False, True]
    for sampled in turns:
        which = "" if sampled else "AND v.needs_review"
        sql = f"SELECT j.id {_UNLABELLED} {which} AND j.id > %(after)s ORDER BY j.id LIMIT 1"
        if found := db.values(sql, values | {"after": sample_after if sampled else doubtful_after}):
            return Queue(found[0], sampled, needing, reviewed, in_sample)
    return Queue(None, False, needing, reviewed, in_sample)


def set_label(db: Database, job_id: str, suite: str, label: int, by: str, *, sampled: bool) -> None:
    values = {"job": job_id, "suite": suite, "label": label, "by": by}
    db.run(
        "INSERT INTO labels (job_id, label, labelled_by) VALUES (%(job)s, %(label)s, %(by)s) ON CONFLICT (job_id)"
        " DO UPDATE SET label = excluded.label, labelled_by = excluded.labelled_by, created_at = now()",
        values,
    )
    if sampled:  # The sample passed over those labelled already. Leaving them out would thin out its hard cases.
        db.run(
            f"UPDATE labels SET sampled = true FROM jobs j WHERE j.id = job_id AND {_OF_SUITE}"
            " AND (j.id = %(job)s OR (j.id < %(job)s AND NOT outlived))",
            values,
        )


class _Labelled(NamedTuple):
    id: str
    item_id: str | None
    item: dict[str, Any]
    label: int


def labelled_items(db: Database, suite: str, *, sampled: bool) -> Iterator[dict[str, Any]]:
    """Items with their labels. Each goes by its job's id, since runs may repeat an item's own."""
    sql = f"""
        SELECT j.id, j.item_id, j.item, l.label FROM labels l JOIN jobs j ON j.id = l.job_id
        WHERE {_OF_SUITE} AND l.sampled = %(sampled)s AND j.id > %(after)s ORDER BY j.id LIMIT {PAGE}
    """
    after = ""
    while found := db.rows(_Labelled, sql, {"suite": suite, "sampled": sampled, "after": after}):
        yield from (row.item | {"id": row.id, "item_id": row.item_id, "label": row.label} for row in found)
        after = found[-1].id
