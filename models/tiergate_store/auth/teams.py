"""What holds for all of a team's keys."""

from sqlmodel import col, select

from tiergate_models.api.spend import Budget
from tiergate_models.caps import of_today
from tiergate_store.auth import audit
from tiergate_store.auth.permissions import Caller
from tiergate_store.db.database import Database
from tiergate_store.tables import AccountRow, KeyRow, TeamRow


def team_names(db: Database) -> set[str]:
    with db.session() as session:
        return set(session.exec(select(KeyRow.team).distinct()))


def set_budget(db: Database, by: Caller, team: str, daily: float | None) -> None:
    with db.session() as session:
        session.merge(TeamRow(name=team, daily_budget=daily))
    audit.record(db, by, team, "set the daily budget", "none" if daily is None else f"{daily:g}")


def budgets(db: Database, scope: str | None) -> list[Budget]:
    with db.session() as session:
        found = []
        for team in session.exec(select(TeamRow).order_by(col(TeamRow.name))).all():
            if team.daily_budget is not None and scope in (None, team.name):
                account = session.get(AccountRow, of_today(team.name, team.daily_budget).account)
                spent = round(float(account.spent), 9) if account else 0.0
                found.append(Budget(team=team.name, daily=team.daily_budget, spent_today=spent))
        return found
