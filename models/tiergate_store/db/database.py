"""A pool of connections to PostgreSQL, and the statements and transactions made through it."""

import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import psycopg
from psycopg.errors import ReadOnlySqlTransaction
from psycopg.rows import RowFactory, class_row, namedtuple_row, scalar_row
from sqlalchemy import Connection, create_engine, event, exc
from sqlalchemy.engine import ExceptionContext

from tiergate_store.db import connections
from tiergate_store.db.connections import StoreMismatch, StoreUnavailable, outages_named

if TYPE_CHECKING:
    from sqlmodel import Session

__all__ = ["Database", "Parameters", "Statements", "StoreMismatch", "StoreUnavailable"]

Parameters = Mapping[str, object]
Row = TypeVar("Row")

# Plan once, and force plain index scans: the table may be empty when planned, and only those clear dead entries.
_BY_KEY = ("plan_cache_mode = force_generic_plan", "enable_seqscan = off", "enable_bitmapscan = off")
# Planned each time, since one run or owner may have a million rows and the next ten.
_BY_VALUE = ("plan_cache_mode = force_custom_plan",)
MIGRATION_LOCK = 0x7467_0001


class Statements(ABC):
    """Runs SQL directly on psycopg. Every step makes two statements, so SQLAlchemy's overhead would add up."""

    @abstractmethod
    def _driver(self) -> AbstractContextManager[psycopg.Connection[Any]]: ...

    def _fetch(self, factory: RowFactory[Row], sql: str, parameters: Parameters | None) -> list[Row]:
        with self._driver() as driver:
            cursor = driver.cursor(row_factory=factory).execute(sql, parameters or {})
            return cursor.fetchall() if cursor.pgresult and cursor.pgresult.ntuples else []

    def run(self, sql: str, parameters: Parameters | None = None) -> Sequence[Any]:
        """For a statement whose rows, if it has any, need no type."""
        return self._fetch(namedtuple_row, sql, parameters)

    def rows(self, kind: type[Row], sql: str, parameters: Parameters | None = None) -> list[Row]:
        """Each column fills the field of its name."""
        return self._fetch(class_row(kind), sql, parameters)

    def values(self, sql: str, parameters: Parameters | None = None) -> list[Any]:
        """The first column."""
        return self._fetch(scalar_row, sql, parameters)


class _Transaction(Statements):
    def __init__(self, driver: psycopg.Connection[Any]) -> None:
        self._held = driver

    def _driver(self) -> AbstractContextManager[psycopg.Connection[Any]]:
        return nullcontext(self._held)


class Database(Statements):
    """A pool of connections. Each statement commits by itself, in one round trip."""

    def __init__(self, url: str, *, size: int = 12, by_key: bool = False) -> None:
        """`by_key` is for workers and the reconciler, all of whose statements find their rows through an index."""
        address, self._last_break = connections.address_in(url), 0.0
        self._connect = partial(connections.connect, address, *_BY_KEY if by_key else _BY_VALUE)
        self._engine = create_engine(
            "postgresql+psycopg://",
            creator=self._connect,
            isolation_level="AUTOCOMMIT",
            pool_size=size,
            max_overflow=0,
            pool_use_lifo=True,  # The session that was used last has the warmest caches.
            hide_parameters=True,  # Errors reach logs, and parameters hold items.
        )
        event.listen(self._engine, "checkout", self._refuse_if_old)
        event.listen(self._engine, "handle_error", self._note_break)

    def _note_break(self, context: ExceptionContext) -> None:
        """SQLAlchemy would keep its connections to a server that has been demoted."""
        context.is_disconnect |= isinstance(context.original_exception, ReadOnlySqlTransaction)

    def _refuse_if_old(self, driver: connections.Connection, *_: object) -> None:
        """Discard a connection opened before the last one broke, since the same fault has most likely broken it too."""
        if driver.opened < self._last_break:
            raise exc.DisconnectionError

    @contextmanager
    def _driver(self) -> Iterator[psycopg.Connection[Any]]:
        with outages_named(), closing(self._engine.raw_connection()) as pooled:
            driver: Any = pooled.driver_connection
            try:
                yield driver
            except psycopg.Error as error:
                if driver.closed or isinstance(error, ReadOnlySqlTransaction):
                    self._last_break = time.monotonic()
                    pooled.invalidate()
                raise

    @contextmanager
    def own_session(self) -> Iterator[psycopg.Connection[Any]]:
        """A connection outside the pool, for what lasts as long as its session: a lock, or listening."""
        with outages_named(), closing(self._connect()) as connection:
            yield connection

    @contextmanager
    def atomically(self) -> Iterator[Statements]:
        with self._driver() as driver, driver.transaction():
            # Override the server's default: a statement after a lock must see what the lock's last holder wrote.
            driver.execute("SET TRANSACTION ISOLATION LEVEL READ COMMITTED")
            yield _Transaction(driver)

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """For SQLAlchemy's own use."""
        with (
            outages_named(),
            self._engine.connect() as connection,
            connection.execution_options(isolation_level="READ COMMITTED").begin(),
        ):
            yield connection

    @contextmanager
    def session(self) -> Iterator["Session"]:
        """One transaction on the models in `tables.py`. Its rows can still be read afterwards."""
        from sqlmodel import Session  # Slow to import, and workers never need it.

        with self.transaction() as connection, Session(connection) as session:
            yield session
            session.flush()

    def migrate(self, revision: str = "head", *, upgrade: bool = True) -> None:
        """Bring the schema up to date, or without `upgrade`, only make one. Many processes may call this at once."""
        from alembic import command, config, migration, script, util  # Slow to import, and workers never need it.

        settings = config.Config()
        settings.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
        with self.transaction() as connection:
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
            settings.attributes["connection"] = connection
            try:
                if not upgrade and (found := migration.MigrationContext.configure(connection).get_current_revision()):
                    stored = script.ScriptDirectory.from_config(settings).get_revision(found)
                    if not stored.is_head:
                        raise StoreMismatch(
                            "the database was written by an earlier tiergate; stop its workers, and run "
                            "`tiergate migrate`"
                        )
                command.upgrade(settings, revision)
            except util.CommandError as error:
                raise StoreMismatch(
                    f"the database was written by a later tiergate; upgrade this one ({error})"
                ) from None

    def close(self) -> None:
        self._engine.dispose()
