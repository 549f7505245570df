"""The vote cache. Its entries are written together with their votes, or at once if they were paid for."""

import json
from collections.abc import Mapping
from typing import Any

from tiergate_store.db.database import Database

# An entry that has expired, or is unusable, is replaced.
CACHE_ENTRIES = """
INSERT INTO cached_replies (key, owner, job_id, body)
SELECT key, job.owner, job.id, value::json FROM job, json_each_text(%(entries)s::json)
ON CONFLICT (key, owner) DO UPDATE SET body = excluded.body, job_id = excluded.job_id, created_at = now()
"""


def entries_text(entries: Mapping[str, str]) -> str:
    """Sorted, so that two writers of the same entries cannot deadlock."""
    return json.dumps(entries, sort_keys=True)


def cache_replies(db: Database, job_id: str, entries: Mapping[str, str]) -> None:
    """The lock keeps an entry from outliving a job that is being erased."""
    sql = f"WITH job AS (SELECT id, owner FROM jobs WHERE id = %(job)s FOR KEY SHARE) {CACHE_ENTRIES}"
    db.run(sql, {"job": job_id, "entries": entries_text(entries)})


def cached_reply(db: Database, owner: str, key: str, days: float | None) -> dict[str, Any] | None:
    """Each team has its own entries, or a hit would confirm a guess at another's text."""
    sql = """
        SELECT body FROM cached_replies WHERE key = %(key)s AND owner = %(owner)s
        AND (created_at > now() - %(days)s::float8 * interval '1 day') IS NOT FALSE
    """
    found = db.values(sql, {"key": key, "owner": owner, "days": days})
    return found[0] if found else None
