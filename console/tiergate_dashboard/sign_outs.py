"""Ending sessions. One that cannot be ended while the database is away is ended as soon as that is back."""

import threading
import time
from contextlib import suppress

from tiergate_models.errors import Unavailable
from tiergate_store.auth.sessions import close_session
from tiergate_store.db.database import Database

MOST_OWED = 10_000

_owed: set[str] = set()
_retrying = threading.Lock()


def catch_up(db: Database) -> None:
    for token in list(_owed):
        close_session(db, token)
        _owed.discard(token)


def _retry(db: Database) -> None:
    """So that other replicas stop taking the session too, even if nobody comes to this one."""
    while _owed and _retrying.acquire(blocking=False):
        with suppress(Unavailable):
            time.sleep(1)
            catch_up(db)
        _retrying.release()


def end(db: Database, token: str) -> None:
    try:
        close_session(db, token)
    except Unavailable:
        if len(_owed) < MOST_OWED:
            _owed.add(token[:100])
            threading.Thread(target=_retry, args=(db,), name="sign-outs", daemon=True).start()
