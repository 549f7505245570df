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


def version_named(db: Database, name: str, team: str) -> str | None:
    """The team's own name comes before one that all teams share."""
    sql = "SELECT version FROM suite_names WHERE name = %(name)s AND team IN (%(team)s, '') ORDER BY team DESC"
    return next(iter(db.values(sql, {"name": name, "team": team})), None)


@cached(LRUCache(10_000), lock=threading.Lock())
def _refuse_anothers(db: Database, version: str, scope: str | None) -> None:
    """Once a team may use a version, that never changes."""
    sql = "SELECT 1 FROM suite_users WHERE version = %(version)s AND team IN (%(scope)s, '')"
    if scope is not None and not db.values(sql, {"version": version, "scope": scope}):
        raise KeyError(version)


def visible_suite(db: Database, version: str, scope: str | None) -> Suite:
    """Raises KeyError for another team's version too."""
    _refuse_anothers(db, version, scope)
    return suite_at(db, version)
