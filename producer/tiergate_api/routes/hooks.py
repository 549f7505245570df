"""The webhook routes. Only an admin may say where the service sends anything."""

from datetime import UTC, datetime
from typing import Annotated, Self
from uuid import uuid4

import httpx
from fastapi import HTTPException, Response
from pydantic import AfterValidator, BaseModel, Field, model_validator

from tiergate_api.background.webhooks import client_for, send, send_logs
from tiergate_api.dependencies import CurrentCaller, CurrentServices, Id
from tiergate_api.routing import keyed_router
from tiergate_models.api.hooks import FALL, Event, Format, Hook
from tiergate_models.api.jobs import Body, Page
from tiergate_models.errors import suggest
from tiergate_models.item.item import Identifier
from tiergate_store.auth import audit
from tiergate_store.auth.permissions import Permission
from tiergate_store.auth.teams import team_names
from tiergate_store.suite_catalog import stored_names
from tiergate_store.webhooks import hooks

router = keyed_router("/v1/hooks", "hooks", Permission.MANAGE_HOOKS)


def _web_address(text: str) -> str:
    try:
        url = httpx.URL(text.strip())
        if url.scheme in ("http", "https") and url.host and "%" not in url.host and (url.port or 0) < 65536:
            return str(url)
    except (httpx.InvalidURL, ValueError):
        pass
    raise ValueError("should look like https://HOST/PATH")


_HeaderName = Annotated[str, Field(pattern=r"^[A-Za-z0-9-]{1,100}$")]
_HeaderValue = Annotated[str, Field(pattern=r"^[!-~]([ -~]*[!-~])?$", max_length=4000)]


class NewHook(Body):
    url: Annotated[str, Field(max_length=2000), AfterValidator(_web_address)]
    on: list[Event] = Field(min_length=1, max_length=10)
    owner: Identifier | None = Field(None, description="The team whose jobs it is told of. By default, every team.")
    suite: Identifier | None = Field(
        None, pattern="^[^@\\x00]*$", description="The name of the only suite that it is told of."
    )
    format: Format = Field("webhook", description="`otlp` sends the verdicts on traces as evaluation events.")
    headers: dict[_HeaderName, _HeaderValue] = Field({}, max_length=10, description="They are never shown again.")

    @model_validator(mode="after")
    def _otlp_takes_verdicts(self) -> Self:
        if self.format == "otlp":
            if {"run_done", FALL} & set(self.on):
                raise ValueError("an otlp hook is told only of verdicts")
            if (url := httpx.URL(self.url)).path == "/":
                self.url = str(url.copy_with(path="/v1/logs"))
        return self


class AddedHook(BaseModel):
    id: str
    secret: str
    warnings: list[str]
    """Why it may never be told of anything."""


class Trial(BaseModel):
    delivered: bool
    error: str | None


def _missing(hook_id: str) -> HTTPException:
    return HTTPException(404, f'there is no hook "{hook_id}"')


@router.post("", status_code=201)
def add_hook(new: NewHook, services: CurrentServices, caller: CurrentCaller) -> AddedHook:
    """Its secret is shown only here. It is told of the verdicts that are given from now on."""
    known = {
        "team": (new.owner, team_names(services.db)),
        "suite": (new.suite, stored_names(services.db)),
    }
    warnings = [
        f'no {kind} is named "{name}" yet{suggest(name, names)}'
        for kind, (name, names) in known.items()
        if name and name not in names
    ]
    added = hooks.add_hook(services.db, new.url, new.owner, new.suite, new.on, new.format, new.headers)
    # A URL's path may be its secret, as Slack's is.
    audit.record(services.db, caller, new.owner, "added a hook", f"{added.id}, to {httpx.URL(new.url).host}")
    return AddedHook(id=added.id, secret=added.secret, warnings=warnings)


@router.get("")
def list_hooks(services: CurrentServices) -> Page[Hook]:
    """All on one page, each with its latest failures."""
    return Page(items=hooks.list_hooks(services.db))


@router.delete("/{hook_id}", status_code=204, response_class=Response)
def remove_hook(hook_id: Id, services: CurrentServices, caller: CurrentCaller) -> None:
    """What it was still owed is dropped."""
    if not (owners := hooks.remove_hook(services.db, hook_id)):
        raise _missing(hook_id)
    audit.record(services.db, caller, owners[0], "removed a hook", hook_id)


@router.post("/{hook_id}/test")
def try_hook(hook_id: Id, services: CurrentServices) -> Trial:
    """Send it one signed message of the type `test`, now and only once. Its arrival enables the hook."""
    if (receiver := hooks.find_receiver(services.db, hook_id)) is None:
        raise _missing(hook_id)
    with client_for(receiver) as http:
        if receiver.format == "otlp":
            miss = send_logs(http, receiver, b"")
        else:
            miss = send(http, receiver, f"msg_{uuid4()}", "test", datetime.now(UTC), {"hook_id": hook_id})
    if miss is None:
        hooks.enable(services.db, hook_id)
    return Trial(delivered=miss is None, error=miss.error if miss else None)
