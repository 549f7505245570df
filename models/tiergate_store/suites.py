"""Finding a suite by its version or name. Every job does, so it is plain SQL, and workers load no SQLModel."""

import json
import threading

from cachetools import LRUCache, cached

from tiergate_models.suite import Suite
from tiergate_store.db.database import Database

CACHED_BYTES = 16 << 20


@cached(LRUCache(CACHED_BYTES, getsizeof=lambda entry: entry[1]), lock=threading.Lock())
def _with_size(db: Database, version: str) -> tuple[Suite, int]:
    for text in db.values("SELECT content::text FROM suite_versions WHERE version = %(version)s", {"version": version}):
        return Suite.model_validate(json.loads(text)), len(text)
    raise KeyError(version)


def suite_at(db: Database, version: str) -> Suite:
    """Raises KeyError, which is not cached, for an unknown version."""
    return _with_size(db, version)[0]


def version_named(db: Database, name: str) -> str | None:
    found = db.values("SELECT version FROM suite_names WHERE name = %(name)s", {"name": name})
    return found[0] if found else None
