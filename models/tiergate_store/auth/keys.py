"""API keys. They are long and random, so a plain hash is enough to store."""

import hashlib
import secrets

from sqlalchemy.dialects.postgresql import insert
from sqlmodel import col, func, select, update

from tiergate_store.auth.permissions import Caller, Permission, Role
from tiergate_store.db.database import Database
from tiergate_store.tables import KeyRow


def new_key() -> str:
    return f"tg_{secrets.token_hex(24)}"


def hashed(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def add_key(db: Database, key: str, name: str, role: Role) -> None:
    """A key that is known already, even a revoked one, stays as it is."""
    with db.session() as session:
        session.exec(insert(KeyRow).values(hash=hashed(key), name=name, role=role).on_conflict_do_nothing())


def is_retired(db: Database, name: str) -> bool:
    """Whether the name has had keys that own work, and all of them have been revoked."""
    keys = [key for key in list_keys(db) if key.name == name and Caller(name, key.role).may(Permission.EVALUATE)]
    return bool(keys) and all(key.revoked_at for key in keys)


def caller_with(db: Database, key: str) -> Caller | None:
    """In plain SQL, since every request asks."""
    sql = "SELECT name, role FROM api_keys WHERE hash = %(hash)s AND revoked_at IS NULL"
    return next(iter(db.rows(Caller, sql, {"hash": hashed(key)})), None)


def list_keys(db: Database) -> list[KeyRow]:
    with db.session() as session:
        return list(session.exec(select(KeyRow).order_by(col(KeyRow.created_at))))


def revoke_keys(db: Database, which: str) -> int:
    """`which` is a name, a key's id, or the key itself."""
    meant = [key.hash for key in list_keys(db) if which in (key.name, key.id) or key.hash == hashed(which)]
    in_use = update(KeyRow).where(col(KeyRow.hash).in_(meant), col(KeyRow.revoked_at).is_(None))
    with db.session() as session:
        return session.exec(in_use.values(revoked_at=func.now())).rowcount
