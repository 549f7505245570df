"""The routes of keys and budgets, and of the record of who changed what."""

from typing import Annotated

from fastapi import HTTPException, Response
from pydantic import BaseModel, Field

from tiergate_api.dependencies import CurrentCaller, CurrentServices, Cursor, Filter, Id, Limit
from tiergate_api.routing import keyed_router, require, team_meant
from tiergate_models.api.jobs import Body, Page
from tiergate_models.api.teams import KEY_NAME, AuditEntry, Key
from tiergate_models.suite.sections import Amount
from tiergate_store.auth import audit, keys, teams
from tiergate_store.auth.permissions import Permission, Role

router = keyed_router("/v1/keys", "keys", Permission.MANAGE_REVIEWERS)
budgets = keyed_router("/v1/budgets", "keys", Permission.MANAGE_KEYS)
record = keyed_router("/v1/audit", "keys", Permission.READ_AUDIT)

Name = Annotated[str, Field(pattern=KEY_NAME)]


class NewKey(Body):
    name: Name
    role: Role
    team: Name | None = Field(None, description="By default, a lead's own team; or for an admin, the key's name.")
    inherit: bool = Field(False, description="Give it the work of a team whose keys were all revoked.")
    budget: Amount | None = Field(None, description="What its team may spend in a day.")


class CreatedKey(BaseModel):
    key: str


class NewBudget(Body):
    daily: Amount | None


@router.post("", status_code=201)
def create_key(new: NewKey, services: CurrentServices, caller: CurrentCaller) -> CreatedKey:
    """The key is shown only here. A lead may create only reviewers of its own team."""
    team = new.team or caller.scope or new.name
    if new.role != Role.reviewer or team != caller.team or new.budget is not None:
        require(caller, Permission.MANAGE_KEYS)
    key = keys.create_key(services.db, caller, new.name, new.role, team, inherit=new.inherit)
    if new.budget is not None:
        teams.set_budget(services.db, caller, team, new.budget)
    return CreatedKey(key=key)


@router.get("")
def list_keys(services: CurrentServices, caller: CurrentCaller, team: Filter = None) -> Page[Key]:
    """All on one page, without their secrets."""
    return Page(items=keys.list_keys(services.db, team_meant(services.db, caller, team)))


@router.delete("/{key_id}", status_code=204, response_class=Response)
def revoke_key(key_id: Id, services: CurrentServices, caller: CurrentCaller) -> None:
    """Its labels and its team's work stay."""
    if (key := next((each for each in keys.list_keys(services.db, caller.scope) if each.id == key_id), None)) is None:
        raise HTTPException(404, f'there is no key "{key_id[:12]}"')
    if key.role != Role.reviewer:
        require(caller, Permission.MANAGE_KEYS)
    keys.revoke_key(services.db, caller, key)


@budgets.put("/{team}", status_code=204, response_class=Response)
def set_budget(team: Id, new: NewBudget, services: CurrentServices, caller: CurrentCaller) -> None:
    teams.set_budget(services.db, caller, team_meant(services.db, caller, team) or team, new.daily)


@record.get("")
def read_audit(
    services: CurrentServices, team: Filter = None, cursor: Cursor = None, limit: Limit = 100
) -> Page[AuditEntry]:
    """Newest first."""
    return audit.entries(services.db, team, cursor, limit)
