"""Suite versions, which never change, and the names that point at them."""

import json
from functools import lru_cache

from sqlmodel import col, select

from tiergate_models.jobs import SuiteVersion
from tiergate_models.suite import Suite
from tiergate_store.database import Database
from tiergate_store.tables import SuiteNameRow, SuiteVersionRow


def store_suite(db: Database, suite: Suite, *, move_name: bool = False) -> None:
    values = {"version": suite.version, "name": suite.name, "content": json.dumps(suite.content())}
    db.run(
        "INSERT INTO suite_versions (version, name, content) VALUES (%(version)s, %(name)s, %(content)s)"
        " ON CONFLICT DO NOTHING",
        values,
    )
    if move_name:
        db.run(
            "INSERT INTO suite_names (name, version) VALUES (%(name)s, %(version)s)"
            " ON CONFLICT (name) DO UPDATE SET version = excluded.version",
            values,
        )


@lru_cache(maxsize=512)
def suite_at(db: Database, version: str) -> Suite:
    """Raises KeyError, which is not cached, for an unknown version."""
    with db.session() as session:
        if (row := session.get(SuiteVersionRow, version)) is None:
            raise KeyError(version)
        return Suite.model_validate(row.content)


def version_named(db: Database, name: str) -> str | None:
    found = db.values("SELECT version FROM suite_names WHERE name = %(name)s", {"name": name})
    return found[0] if found else None


def named_suites(db: Database) -> list[SuiteVersion]:
    with db.session() as session:
        found = session.exec(select(SuiteNameRow).order_by(col(SuiteNameRow.name)))
        return [SuiteVersion(name=row.name, version=row.version) for row in found]
