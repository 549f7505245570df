"""Reading the vote cache. Its entries are written together with the votes that they belong to."""

from typing import Any

from tiergate_store.database import Database


def cached_reply(db: Database, key: str) -> dict[str, Any] | None:
    found = db.values("SELECT body FROM cached_replies WHERE key = %(key)s", {"key": key})
    return found[0] if found else None
