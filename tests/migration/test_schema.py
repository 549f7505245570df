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
