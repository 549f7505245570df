"""Browsers' sessions. A cookie holds one of these in place of a key, and it ends when the key is revoked."""

import secrets
from datetime import timedelta

from tiergate_store.auth.keys import hashed
from tiergate_store.auth.permissions import Caller
from tiergate_store.db.database import Database

LIFETIME = timedelta(days=7)


def open_session(db: Database, secret: str) -> str | None:
    """A new session's token, or None. `secret` is a key, or another session's token, whose expiry is inherited."""
    token = secrets.token_urlsafe(32)
    db.run("DELETE FROM sessions WHERE expires_at < now()")
    opened = db.run(
        """
        INSERT INTO sessions (hash, key_hash, expires_at)
        SELECT %(token)s, k.hash, coalesce(s.expires_at, now() + %(lifetime)s)
        FROM api_keys k LEFT JOIN sessions s ON s.key_hash = k.hash AND s.hash = %(secret)s
        WHERE k.revoked_at IS NULL AND %(secret)s IN (k.hash, s.hash) RETURNING 1
        """,
        {"token": hashed(token), "secret": hashed(secret), "lifetime": LIFETIME},
    )
    return token if opened else None


def caller_in(db: Database, token: str) -> Caller | None:
    found = db.rows(
        Caller,
        "SELECT name, role FROM sessions s JOIN api_keys k ON k.hash = key_hash"
        " WHERE s.hash = %(hash)s AND expires_at > now() AND revoked_at IS NULL",
        {"hash": hashed(token)},
    )
    return found[0] if found else None


def close_session(db: Database, token: str) -> None:
    db.run("DELETE FROM sessions WHERE hash = %(hash)s", {"hash": hashed(token)})
