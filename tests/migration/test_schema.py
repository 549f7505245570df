import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlmodel import SQLModel

import tiergate_store.tables  # noqa: F401
from tiergate_store.db.database import Database, StoreMismatch


def test_the_migrations_build_the_tables_that_the_code_declares(fleet):
    with fleet.db.transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []


def test_a_database_from_a_later_release_is_refused(fleet):
    fleet.db.run("CREATE DATABASE later")
    db = Database(fleet.settings["TIERGATE_DATABASE_URL"].removesuffix("postgres") + "later")
    db.migrate()
    db.run("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreMismatch, match="later tiergate"):
        db.migrate()
    db.close()


def test_the_suites_that_had_no_cap_become_the_trusted_ones(fleet):
    fleet.db.run("CREATE DATABASE earlier")
    db = Database(fleet.settings["TIERGATE_DATABASE_URL"].removesuffix("postgres") + "earlier")
    db.migrate("0005")
    rows = "('a', 'plan', '{}', NULL), ('b', 'plan', '{}', 900), ('c', 'own', '{}', 900)"
    db.run(f"INSERT INTO suite_versions (version, name, content, max_timeout) VALUES {rows}")
    db.migrate()
    assert db.values("SELECT version FROM suite_versions WHERE trusted") == ["a"]
    assert db.values("SELECT version FROM suite_versions WHERE unofficial") == ["b"]
    db.close()
