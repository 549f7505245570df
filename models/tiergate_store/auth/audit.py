"""Who changed keys, suites, hooks and judges, and who erased what. It never holds an item's text, nor a secret."""

from sqlmodel import col, select

from tiergate_models.api.jobs import Page
from tiergate_models.api.teams import AuditEntry
from tiergate_store.auth.permissions import Caller
from tiergate_store.db.database import Database
from tiergate_store.tables import AuditRow


def record(db: Database, by: Caller, team: str | None, action: str, subject: str) -> None:
    actor = by.name if by.team in ("", by.name) else f"{by.name} of {by.team}"
    with db.session() as session:
        session.add(AuditRow(actor=actor, team=team or None, action=action, subject=subject))


def entries(db: Database, team: str | None, cursor: int | None, limit: int) -> Page[AuditEntry]:
    """Newest first."""
    query = select(AuditRow).order_by(col(AuditRow.seq).desc()).limit(limit + 1)
    query = query.where(AuditRow.team == team) if team else query
    with db.session() as session:
        rows = session.exec(query if cursor is None else query.where(AuditRow.seq < cursor)).all()
    found = [AuditEntry.model_validate(row, from_attributes=True) for row in rows[:limit]]
    return Page(items=found, next=str(rows[limit - 1].seq) if rows[limit:] else None)
