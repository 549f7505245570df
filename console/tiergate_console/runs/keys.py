"""The two ways to manage keys: an operator's, which works with no key at all, and a lead's or an admin's."""

from dataclasses import dataclass

from tiergate_console.runs.connection import Connection
from tiergate_models.api.spend import Budget, Spend
from tiergate_models.api.teams import Key
from tiergate_store.auth import keys, teams
from tiergate_store.auth.permissions import OPERATOR, Role
from tiergate_store.db.database import Database


@dataclass(frozen=True)
class InTheDatabase:
    db: Database

    def create(self, name: str, role: Role, team: str | None, inherit: bool, budget: float | None) -> str:
        key = keys.create_key(self.db, OPERATOR, name, role, team or name, inherit=inherit)
        if budget is not None:
            self.set_budget(team or name, budget)
        return key

    def listed(self) -> list[Key]:
        return keys.list_keys(self.db)

    def revoke(self, meant: list[Key]) -> None:
        for key in meant:
            keys.revoke_key(self.db, OPERATOR, key)

    def budgets(self) -> list[Budget]:
        return teams.budgets(self.db, None)

    def set_budget(self, team: str, daily: float | None) -> None:
        teams.set_budget(self.db, OPERATOR, team, daily)


@dataclass(frozen=True)
class ThroughTheApi:
    connection: Connection

    def create(self, name: str, role: Role, team: str | None, inherit: bool, budget: float | None) -> str:
        body = {"name": name, "role": role, "team": team, "inherit": inherit, "budget": budget}
        return str(self.connection.call("POST", "keys", body=body)["key"])

    def listed(self) -> list[Key]:
        return list(map(Key.model_validate, self.connection.call("GET", "keys")["items"]))

    def revoke(self, meant: list[Key]) -> None:
        """The key in use goes last."""
        own = keys.id_of(self.connection.settings.api_key or "")
        for key in sorted(meant, key=lambda key: key.id == own):
            self.connection.call("DELETE", "keys", key.id)

    def budgets(self) -> list[Budget]:
        return Spend.model_validate(self.connection.call("GET", "spend", params={"since": "1s"})).budgets

    def set_budget(self, team: str, daily: float | None) -> None:
        self.connection.call("PUT", "budgets", team, body={"daily": daily})


Keys = InTheDatabase | ThroughTheApi
