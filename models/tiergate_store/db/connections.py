"""One connection to PostgreSQL: how it is opened, and how an outage is told from a statement's own fault."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar
from urllib.parse import quote, unquote
from uuid import uuid4

import psycopg
from psycopg.abc import PQGen
from psycopg.conninfo import conninfo_to_dict
from psycopg.errors import UndefinedColumn, UndefinedTable
from sqlalchemy import exc

from tiergate_models.errors import Error, Unavailable

Result = TypeVar("Result")
Address = dict[str, Any]

SILENCE = 4.0
"""Seconds without a byte, after which the server is asked whether it is still working on the statement."""
_DEFAULTS = {
    # A demoted server still answers, and among several hosts it may be the first.
    "target_session_attrs": "read-write",
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "tcp_user_timeout": 20_000,
}
# JIT compiling takes longer than any of our statements. The timeout frees the locks of a frozen process.
_SESSION = "SET jit = off; SET idle_in_transaction_session_timeout = '30s'"
# SQLSTATEs worth a retry: connection, login, no database, deadlock, resources, shutdown, I/O, read-only, timeout.
_PASSING_STATES = ("08", "28", "3D", "40", "53", "57P", "58", "25006", "25P03", "55P03")
_SCHEME_AND_LOGIN = re.compile(r"postgres[\w+]*://(?:([^:/@]*):([^@]*(?:@[^@/?]*)*)@)?")


class StoreUnavailable(Unavailable):
    """PostgreSQL cannot be reached for now."""


class StoreMismatch(Error):
    """The database is not one that this release can use."""


def address_in(url: str) -> Address:
    """Parse the URL as libpq does, except that the password need not be escaped and the scheme may name a driver."""
    cause = "should look like postgresql://USER:PASSWORD@HOST/DATABASE"
    if start := _SCHEME_AND_LOGIN.match(url := url.strip()):
        login = "" if start[2] is None else f"{start[1]}:{quote(unquote(start[2]), safe='')}@"
        try:
            return _DEFAULTS | conninfo_to_dict(f"postgresql://{login}{url[start.end() :]}")
        except (psycopg.ProgrammingError, UnicodeError) as error:
            if "URI query parameter" in str(error):  # Its other messages may quote the password.
                cause = f"cannot be read: {str(error).strip()}"
    raise StoreMismatch(f"TIERGATE_DATABASE_URL {cause}")


def _passes(error: BaseException) -> bool:
    if state := getattr(error, "sqlstate", None):
        return bool(state.startswith(_PASSING_STATES))
    return isinstance(error, psycopg.OperationalError | psycopg.InterfaceError | exc.TimeoutError)


@contextmanager
def outages_named() -> Iterator[None]:
    """Turn errors that can pass into StoreUnavailable. Others are raised as they are, since a retry would not help."""
    try:
        yield
    except (psycopg.Error, exc.DBAPIError, exc.TimeoutError) as error:
        cause = getattr(error, "orig", error)
        if isinstance(cause, UndefinedTable | UndefinedColumn):  # A worker may start before the API.
            raise StoreUnavailable("the database's schema is not up to date; run `tiergate migrate`") from error
        if _passes(cause):
            raise StoreUnavailable(f"PostgreSQL is unavailable: {str(cause).splitlines()[0]}") from error
        raise


class Connection(psycopg.Connection[Any]):
    """A connection that detects a stall. Behind a proxy that keeps the socket open, TCP would wait for ever."""

    opened: float
    _mark: str
    _address: Address | None = None

    def wait(self, gen: PQGen[Result], *args: Any, **kwargs: Any) -> Result:
        return super().wait(self._watched(gen), *args, **kwargs)

    def _watched(self, exchange: PQGen[Result]) -> PQGen[Result]:
        heard = time.monotonic()
        try:
            awaited = next(exchange)
            while True:
                ready = yield awaited
                overdue = time.monotonic() - heard > SILENCE
                if ready or (overdue and self._ask("wait_event_type IS DISTINCT FROM 'Client'")):
                    heard = time.monotonic()
                elif overdue and not (ready := (yield awaited)):  # The answer may have come meanwhile.
                    self._ask("pg_terminate_backend(pid)")  # The server's session may hold locks.
                    self.pgconn.finish()
                    raise psycopg.OperationalError("the connection has stalled")
                awaited = exchange.send(ready)
        except StopIteration as done:
            return done.value  # type: ignore[no-any-return]

    def _ask(self, question: str) -> bool:
        """Evaluate `question` on this session's row of `pg_stat_activity`, over a second connection."""
        if self._address is None:
            return False
        with suppress(psycopg.Error), Connection.connect(autocommit=True, **self._address) as other:
            sql = f"SELECT {question} FROM pg_stat_activity WHERE starts_with(application_name, %s)"
            return other.execute(sql, [self._mark]).fetchone() == (True,)
        return False


def connect(address: Address, *settings: str) -> Connection:
    """Settings are applied after connecting: a pooler refuses them at start-up, and the URL may have its own."""
    mark = f"tiergate {uuid4().hex[:12]}"
    named: Address = address | {"application_name": f"{mark} {address.get('application_name', '')}".strip()}
    try:
        connection = Connection.connect(autocommit=True, **named)
    except (psycopg.ProgrammingError, UnicodeError) as error:
        raise StoreMismatch(f"TIERGATE_DATABASE_URL cannot be used: {error}") from None
    connection.opened, connection._mark, connection._address = time.monotonic(), mark, address
    connection.execute("; ".join([_SESSION, *(f"SET {each}" for each in settings)]))
    return connection
