"""Suite versions, which never change, and the names that point at them."""

import json
import threading

from cachetools import LRUCache, cached

from tiergate_models.api.jobs import SuiteVersion
from tiergate_models.suite import Suite
from tiergate_store.db.database import Database
from tiergate_store.stats.figures import suites_for

CACHED_BYTES = 16 << 20
_MARK_UNOFFICIAL = """
UPDATE suite_versions SET unofficial = NOT unofficial WHERE name = %(name)s AND unofficial <> (
    max_timeout IS NOT NULL AND EXISTS (SELECT FROM suite_versions WHERE name = %(name)s AND max_timeout IS NULL)
)
"""


def store_suite(db: Database, suite: Suite, *, move_name: bool = False, max_timeout: float | None = None) -> None:
    """`max_timeout` is for a submit key's suite. It is lifted when an admin stores the same version."""
    values = {"version": suite.version, "name": suite.name, "content": json.dumps(suite.content()), "cap": max_timeout}
    db.run(
        "INSERT INTO suite_versions (version, name, content, max_timeout, partial)"
        " VALUES (%(version)s, %(name)s, %(content)s, %(cap)s, %(partial)s)"
        " ON CONFLICT (version) DO UPDATE SET max_timeout = NULL"
        " WHERE excluded.max_timeout IS NULL AND suite_versions.max_timeout IS NOT NULL",
        values | {"partial": suite.partial},
    )
    db.run(_MARK_UNOFFICIAL, values)
    if move_name:
        db.run(
            "INSERT INTO suite_names (name, version) VALUES (%(name)s, %(version)s)"
            " ON CONFLICT (name) DO UPDATE SET version = excluded.version",
            values,
        )


def cap_timeouts(db: Database, seconds: float) -> None:
    """Bring the suites that submit keys stored earlier under the present cap."""
    db.run("UPDATE suite_versions SET max_timeout = %(cap)s WHERE max_timeout <> %(cap)s", {"cap": seconds})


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


def named_suites(db: Database) -> list[SuiteVersion]:
    found = db.run("SELECT name, version FROM suite_names ORDER BY name")
    return [SuiteVersion(name=row.name, version=row.version) for row in found]


def stored_names(db: Database) -> set[str]:
    """Of every stored version, whether or not a name points at it, as an admin sees them."""
    return set(db.values(f"SELECT DISTINCT name FROM {suites_for(None)} s"))
