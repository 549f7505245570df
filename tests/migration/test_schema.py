import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlmodel import SQLModel

import tiergate_store.tables  # noqa: F401
from tests.support.commands import cli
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


def test_an_operators_command_makes_a_schema_but_only_migrate_upgrades_one(fleet):
    for name in ("unused", "behind"):
        fleet.db.run(f"CREATE DATABASE {name}")
    server = fleet.settings["TIERGATE_DATABASE_URL"].removesuffix("postgres")
    assert cli("keys", "list", env=fleet.env | {"TIERGATE_DATABASE_URL": server + "unused"}).returncode == 0
    db, env = Database(server + "behind"), fleet.env | {"TIERGATE_DATABASE_URL": server + "behind"}
    db.migrate("0005")
    for words in (["keys", "list"], ["prune", "--older-than=1d", "--dry-run"]):
        assert "run `tiergate migrate`" in cli(*words, env=env).stderr
    assert db.run("SELECT version_num FROM alembic_version")[0][0] == "0005"
    db.close()
    assert cli("migrate", env=env).returncode == 0
    assert cli("keys", "list", env=env).returncode == 0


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
