"""Connections to PostgreSQL."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import psycopg
from psycopg.errors import UndefinedColumn, UndefinedTable
from psycopg.rows import namedtuple_row
from sqlalchemy import Connection, Row, create_engine, exc, make_url
from sqlmodel import Session

from tiergate_models.errors import Error, Unavailable

Parameters = Mapping[str, object]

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


class Database:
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
    def _connection(self) -> Iterator[Connection]:
        with _outages_named(), self._engine.connect() as connection:
            yield connection

    def run(self, sql: str, parameters: Parameters | None = None) -> Sequence[Any]:
        """One statement, committed in one round trip. Every step makes two, so they go straight to the driver."""
        with _outages_named(), closing(self._engine.raw_connection()) as pooled:
            driver: Any = pooled.driver_connection
            try:
                cursor = driver.cursor(row_factory=namedtuple_row).execute(sql, parameters or {})
            except psycopg.OperationalError:
                if driver.closed:  # The pool's other connections went with it.
                    pooled.invalidate()
                    self._engine.dispose()
                raise
            return cursor.fetchall() if cursor.pgresult.ntuples else []

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with self._connection() as connection, connection.execution_options(isolation_level="READ COMMITTED").begin():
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
            rows(connection, f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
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


def rows(connection: Connection, sql: str, parameters: Parameters | None = None) -> Sequence[Row[Any]]:
    result = connection.exec_driver_sql(sql, dict(parameters or {}))
    return result.all() if result.returns_rows else []
