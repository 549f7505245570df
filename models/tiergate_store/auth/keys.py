"""API keys. They are long and random, so a plain hash is enough to store."""

import hashlib
import secrets

from sqlalchemy.dialects.postgresql import insert
from sqlmodel import col, func, select, update

from tiergate_models.api.teams import Key
from tiergate_store.auth import audit
from tiergate_store.auth.permissions import Caller, Permission, Role
from tiergate_store.db.database import Database
from tiergate_store.jobs.submission import Conflict
from tiergate_store.tables import KEY_ID_LENGTH, KeyRow


def new_key() -> str:
    return f"tg_{secrets.token_hex(24)}"


def hashed(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def id_of(key: str) -> str:
    return hashed(key)[:KEY_ID_LENGTH]


def add_key(db: Database, key: str, name: str, role: Role, team: str | None = None) -> None:
    """A key that is known already, even a revoked one, stays as it is."""
    row = {"hash": hashed(key), "name": name, "role": role, "team": team or name}
    with db.session() as session:
        session.exec(insert(KeyRow).values(row).on_conflict_do_nothing())


def create_key(db: Database, by: Caller, name: str, role: Role, team: str, *, inherit: bool) -> str:
    keys = list_keys(db)
    earlier = [key for key in keys if key.team == team and Caller(name, key.role, team).may(Permission.READ)]
    if (
        Caller(name, role, team).may(Permission.READ)
        and earlier
        and all(key.revoked_at for key in earlier)
        and not inherit
    ):
        advice = "pass --inherit to give the new key their jobs, metrics and hooks, or choose another name"
        raise Conflict(f'the keys of "{team}" were revoked; {advice}')
    # Labels go by the name, so a reviewer must not pass for a colleague or an admin.
    namesakes = (key for key in keys if key.name == name and (key.team == team or key.role == Role.admin))
    if not by.may(Permission.MANAGE_KEYS) and any(key.role != role for key in namesakes):
        raise Conflict(f'the name "{name}" is taken')
    if role == Role.reviewer and any((key.name, key.team, key.revoked_at) == (name, team, None) for key in keys):
        raise Conflict(f'"{name}" has a key already, and labels go by the name; revoke it, or choose another name')
    teams = {key.team for key in keys}
    if team not in (name, *teams) and (twin := next((each for each in teams if each.lower() == team.lower()), None)):
        raise Conflict(f'there is no team "{team}"; did you mean "{twin}"?')
    add_key(db, key := new_key(), name, role, team)
    audit.record(db, by, team, "created a key", f"{name}, {role}, {id_of(key)}")
    return key


def caller_with(db: Database, key: str) -> Caller | None:
    """In plain SQL, since every request asks."""
    sql = "SELECT name, role, team FROM api_keys WHERE hash = %(hash)s AND revoked_at IS NULL"
    return next(iter(db.rows(Caller, sql, {"hash": hashed(key)})), None)


def list_keys(db: Database, scope: str | None = None) -> list[Key]:
    query = select(KeyRow).order_by(col(KeyRow.created_at))
    with db.session() as session:
        rows = session.exec(query if scope is None else query.where(KeyRow.team == scope))
        return [Key.model_validate(row, from_attributes=True) for row in rows]


def keys_meant(keys: list[Key], which: str) -> list[Key]:
    """Those in use. `which` is a name, a key's id, or the key itself."""
    meant = [key for key in keys if not key.revoked_at and (which in (key.name, key.id) or key.id == id_of(which))]
    if len(teams := sorted({key.team for key in meant})) > 1:
        raise Conflict(f'the teams {" and ".join(teams)} each have a key named "{which}"; give its id, or --team')
    return meant


def revoke_key(db: Database, by: Caller, key: Key) -> None:
    in_use = update(KeyRow).where(col(KeyRow.hash).startswith(key.id), col(KeyRow.revoked_at).is_(None))
    with db.session() as session:
        revoked = session.exec(in_use.values(revoked_at=func.now())).rowcount
    if revoked:
        audit.record(db, by, key.team, "revoked a key", f"{key.name}, {key.role}, {key.id}")
