"""Turns at a model server, which space the calls of all its workers evenly."""

from tiergate_store.db.database import Database

_PUSH = """
INSERT INTO rate_limits AS r (server, next_at) VALUES (%(server)s, now() + %(seconds)s * interval '1 second')
ON CONFLICT (server) DO UPDATE SET next_at = {next_at}
RETURNING date_part('epoch', next_at - now()) - %(seconds)s
"""
_TAKE = _PUSH.format(next_at="greatest(r.next_at, now()) + %(seconds)s * interval '1 second'")
_PAUSE = _PUSH.format(next_at="greatest(r.next_at, excluded.next_at)")


def take_turn(db: Database, server: str, rpm: float | None) -> float:
    """The seconds until the caller's turn."""
    return float(db.values(_TAKE, {"server": server, "seconds": 60 / rpm if rpm else 0.0})[0])


def pause(db: Database, server: str, seconds: float) -> None:
    """Give no new turn for this long."""
    db.run(_PAUSE, {"server": server, "seconds": seconds})
