"""Connections to PostgreSQL."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from pathlib import Path
from typing import Any, TypeVar

import psycopg
from psycopg.errors import UndefinedColumn, UndefinedTable
from psycopg.rows import RowFactory, class_row, namedtuple_row, scalar_row
from sqlalchemy import Connection, create_engine, exc, make_url
from sqlmodel import Session

from tiergate_models.errors import Error, Unavailable

Parameters = Mapping[str, object]
Row = TypeVar("Row")

# Without these, a host that vanishes holds a caller for a quarter of an hour.
CONNECT_OPTIONS: dict[str, Any] = {
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "tcp_user_timeout": 20_000,
}
# Planned once, and never for a table that happened to be empty at the time. Compiling would cost more than running.
_BY_KEY = {"options": "-c plan_cache_mode=force_generic_plan -c enable_seqscan=off -c jit=off"}
MIGRATION_LOCK = 0x7467_0001


class StoreUnavailable(Unavailable):
    """PostgreSQL cannot be reached for now."""


class StoreMismatch(Error):
    """The database is not one that this release can use."""


@contextmanager
def _outages_named() -> Iterator[None]:
    try:
        yield
    except (psycopg.Error, exc.DBAPIError, exc.TimeoutError) as error:
        cause = getattr(error, "orig", error)
        if isinstance(cause, UndefinedTable | UndefinedColumn):  # A worker may start before the API.
            raise StoreUnavailable("the database's schema is not up to date; run `tiergate migrate`") from error
        if isinstance(cause, psycopg.OperationalError | psycopg.InterfaceError | exc.TimeoutError):
            raise StoreUnavailable(f"PostgreSQL is unavailable: {str(cause).splitlines()[0]}") from error
        raise


class Statements(ABC):
    """Runs SQL straight on the driver, since every step makes two statements."""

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

    def __init__(self, url: str, *, connections: int = 10, by_key: bool = False) -> None:
        """`by_key` is for workers, all of whose statements find their rows by a key."""
        try:
            parsed = make_url(url)
        except (exc.ArgumentError, ValueError):
            parsed = None
        if parsed is None or not parsed.drivername.startswith("postgres"):
            raise StoreMismatch("TIERGATE_DATABASE_URL should look like postgresql://USER:PASSWORD@HOST/DATABASE")
        self.conninfo = parsed.set(drivername="postgresql").render_as_string(hide_password=False)
        self._engine = create_engine(
            parsed.set(drivername="postgresql+psycopg"),
            isolation_level="AUTOCOMMIT",
            pool_size=connections,
            max_overflow=2,
            hide_parameters=True,  # Errors reach logs, and parameters hold items.
            connect_args=CONNECT_OPTIONS | (_BY_KEY if by_key else {}),
        )

    @contextmanager
    def _driver(self) -> Iterator[psycopg.Connection[Any]]:
        with _outages_named(), closing(self._engine.raw_connection()) as pooled:
            driver: Any = pooled.driver_connection
            try:
                yield driver
            except psycopg.OperationalError:
                if driver.closed:  # The pool's other connections went with it.
                    pooled.invalidate()
                    self._engine.dispose()
                raise

    @contextmanager
    def atomically(self) -> Iterator[Statements]:
        with self._driver() as driver, driver.transaction():
            # Whatever the server's default: a statement after a lock must see what the lock's last holder wrote.
            driver.execute("SET TRANSACTION ISOLATION LEVEL READ COMMITTED")
            yield _Transaction(driver)

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """For SQLAlchemy's own use: the declared tables, and migrations."""
        with (
            _outages_named(),
            self._engine.connect() as connection,
            connection.execution_options(isolation_level="READ COMMITTED").begin(),
        ):
            yield connection

    @contextmanager
    def session(self) -> Iterator[Session]:
        with self.transaction() as connection, Session(connection, expire_on_commit=False) as session:
            yield session
            session.flush()

    def migrate(self, revision: str = "head") -> None:
        """Bring the schema up to date. Any number of processes may call this at once."""
        from alembic import command, config, util  # Slow to import, and workers never need it.

        settings = config.Config()
        settings.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
        with self.transaction() as connection:
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
            settings.attributes["connection"] = connection
            try:
                command.upgrade(settings, revision)
            except util.CommandError as error:
                raise StoreMismatch(
                    f"the database was written by a later tiergate; upgrade this one ({error})"
                ) from None

    def ping(self) -> None:
        self.run("SELECT 1")

    def close(self) -> None:
        self._engine.dispose()
