"""Browsers' sessions. A cookie holds one of these in place of a key, and it ends when the key is revoked."""

import secrets
from datetime import timedelta

from sqlalchemy.dialects.postgresql import insert
from sqlmodel import col, delete, func, select

from tiergate_store.auth.keys import hashed
from tiergate_store.auth.permissions import Caller
from tiergate_store.db.database import Database
from tiergate_store.tables import KeyRow, SessionRow

LIFETIME = timedelta(days=7)


def open_session(db: Database, secret: str) -> str | None:
    """A new session's token, or None. `secret` is a key, or another session's token, whose expiry is inherited."""
    token = secrets.token_urlsafe(32)
    with db.session() as session:
        session.exec(delete(SessionRow).where(col(SessionRow.expires_at) < func.now()))
        earlier = session.get(SessionRow, hashed(secret))
        key = session.get(KeyRow, earlier.key_hash if earlier else hashed(secret))
        if key is None or key.revoked_at:
            return None
        expiry = earlier.expires_at if earlier else func.now() + LIFETIME
        session.exec(insert(SessionRow).values(hash=hashed(token), key_hash=key.hash, expires_at=expiry))
    return token


def caller_in(db: Database, token: str) -> Caller | None:
    live = (col(SessionRow.expires_at) > func.now(), col(KeyRow.revoked_at).is_(None))
    with db.session() as session:
        key = session.exec(select(KeyRow).join(SessionRow).where(SessionRow.hash == hashed(token), *live)).first()
    return Caller(key.name, key.role, key.team) if key else None


def close_session(db: Database, token: str) -> None:
    with db.session() as session:
        session.exec(delete(SessionRow).where(col(SessionRow.hash) == hashed(token)))
