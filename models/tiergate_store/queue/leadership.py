"""Which replica's reconciler sweeps, and whether the reconciler is getting its duties done."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import psycopg

from tiergate_store.db.database import Database

RECONCILER_LOCK = 0x7467_0002


class Leadership:
    """A session that may hold the lock which picks one reconciler among the API's replicas."""

    def __init__(self, connection: psycopg.Connection[Any]) -> None:
        self._connection = connection
        self._held = False

    def held(self) -> bool:
        sql = "SELECT true" if self._held else f"SELECT pg_try_advisory_lock({RECONCILER_LOCK})"
        self._held = self._connection.execute(sql).fetchone() == (True,)
        return self._held


@contextmanager
def leadership(db: Database, idle_limit: float) -> Iterator[Leadership]:
    with db.own_session() as connection:
        # A frozen leader would otherwise keep the lock for good.
        connection.execute(f"SET idle_session_timeout = {round(idle_limit * 1000)}")
        yield Leadership(connection)


def note_round(db: Database, duty: str, next_within: float, problem: str | None = None) -> None:
    db.run(
        "INSERT INTO duties (name, due_at, problem)"
        " VALUES (%(duty)s, now() + %(within)s * interval '1 second', %(problem)s)"
        " ON CONFLICT (name) DO UPDATE SET due_at = excluded.due_at, problem = excluded.problem",
        {"duty": duty, "within": next_within, "problem": problem},
    )


class Trouble(NamedTuple):
    stalled: bool
    text: str


def troubles(db: Database) -> list[Trouble]:
    """The duties that are late or failing. The harmless row lock makes this fail on a read-only server."""
    sql = "SELECT name, due_at < now() AS stalled, problem FROM duties WHERE due_at < now() OR problem IS NOT NULL"
    return [
        Trouble(
            stalled,
            f"the reconciler makes no progress with {name}; see the log of `tiergate serve`" if stalled else problem,
        )
        for name, stalled, problem in db.run(f"{sql} ORDER BY name FOR KEY SHARE")
    ]
