"""API keys. They are long and random, so a plain hash is enough to store."""

import hashlib
import secrets
from datetime import datetime
from typing import NamedTuple

from tiergate_store.auth.permissions import Caller, Permission, Role
from tiergate_store.db.database import Database

ID_LENGTH = 12


def new_key() -> str:
    return f"tg_{secrets.token_hex(24)}"


def hashed(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def add_key(db: Database, key: str, name: str, role: Role) -> None:
    """A key that is known already, even a revoked one, stays as it is."""
    sql = "INSERT INTO api_keys (hash, name, role) VALUES (%(hash)s, %(name)s, %(role)s) ON CONFLICT DO NOTHING"
    db.run(sql, {"hash": hashed(key), "name": name, "role": str(role)})


def is_retired(db: Database, name: str) -> bool:
    """Whether the name has had keys that own work, and all of them have been revoked."""
    sql = "SELECT bool_and(revoked_at IS NOT NULL) FROM api_keys WHERE name = %(name)s AND role = ANY(%(roles)s)"
    owning = [str(role) for role in Role if Caller(name, role).may(Permission.EVALUATE)]
    return bool(db.values(sql, {"name": name, "roles": owning})[0])


def caller_with(db: Database, key: str) -> Caller | None:
    sql = "SELECT name, role FROM api_keys WHERE hash = %(hash)s AND revoked_at IS NULL"
    return next(iter(db.rows(Caller, sql, {"hash": hashed(key)})), None)


class KeyInfo(NamedTuple):
    id: str
    name: str
    role: str
    created_at: datetime
    revoked_at: datetime | None


def list_keys(db: Database) -> list[KeyInfo]:
    sql = f"SELECT left(hash, {ID_LENGTH}) AS id, name, role, created_at, revoked_at FROM api_keys ORDER BY created_at"
    return db.rows(KeyInfo, sql)


def revoke_keys(db: Database, which: str) -> int:
    """`which` is a name, a key's id, or the key itself."""
    sql = (
        "UPDATE api_keys SET revoked_at = now() WHERE revoked_at IS NULL"
        f" AND (name = %(which)s OR left(hash, {ID_LENGTH}) = %(which)s OR hash = %(hash)s) RETURNING 1"
    )
    return len(db.run(sql, {"which": which, "hash": hashed(which)}))
