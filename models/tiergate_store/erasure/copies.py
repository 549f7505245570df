"""The jobs that hold the same item as others: a run's repeats and retries, and those that were made from its own."""

from collections.abc import Collection, Iterable

from tiergate_store.db.database import Database

# Another team's job is that team's to erase, whatever it says it was made from.
_COPIES = """
SELECT other.id FROM jobs j JOIN runs r ON r.id = j.run_id, LATERAL (
    SELECT id FROM jobs WHERE run_id = r.id
    AND position >= j.position / r.repeats * r.repeats AND position < (j.position / r.repeats + 1) * r.repeats OFFSET 0
) other WHERE j.id = ANY(%(jobs)s)
UNION SELECT id FROM jobs WHERE copied_from IS NOT NULL AND copied_from && %(jobs)s::varchar[]
    AND (owner = coalesce(%(team)s, owner) OR owner IN (SELECT team FROM api_keys WHERE role = 'admin'))
"""
_ORIGINALS = """
SELECT id FROM jobs WHERE owner = coalesce(%(team)s, owner)
    AND id = ANY(ARRAY(SELECT unnest(copied_from) FROM jobs WHERE id = ANY(%(jobs)s)))
"""


def with_copies(db: Database, job_ids: Iterable[str], team: str | None) -> set[str]:
    """Those of the team, and those that an admin has made."""
    found = new = set(job_ids)
    while new := set(db.values(_COPIES, {"jobs": list(new), "team": team})) - found:
        found = found | new
    return found


def originals(db: Database, job_ids: Collection[str], team: str | None) -> set[str]:
    return set(db.values(_ORIGINALS, {"jobs": list(job_ids), "team": team}))
