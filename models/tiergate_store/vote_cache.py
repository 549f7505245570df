"""Reading the vote cache. Its entries are written together with the votes that they belong to."""

from typing import Any

from tiergate_store.db.database import Database


def cached_reply(db: Database, owner: str, key: str) -> dict[str, Any] | None:
    """Each key name has its own entries, or a hit would confirm a guess at another's text."""
    sql = "SELECT body FROM cached_replies WHERE key = %(key)s AND owner = %(owner)s"
    found = db.values(sql, {"key": key, "owner": owner})
    return found[0] if found else None
