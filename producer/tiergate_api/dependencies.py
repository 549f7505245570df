"""What every route works with, and who is calling it."""

from dataclasses import dataclass
from hashlib import sha256
from json import dumps
from typing import Annotated

from celery import Celery
from fastapi import Depends, Header, Path, Query, Request
from pydantic import BaseModel

from tiergate_api.background.reconciler import Reconciler
from tiergate_api.long_polling import Waiters
from tiergate_api.quota import Quota
from tiergate_config.settings import Settings
from tiergate_models.api.limits import MAX_PAGE, MAX_WAIT
from tiergate_store.auth.permissions import Caller
from tiergate_store.db.database import Database
from tiergate_store.jobs.submission import Submission


@dataclass(frozen=True)
class Services:
    settings: Settings
    db: Database
    celery: Celery
    reconciler: Reconciler
    waiters: Waiters
    quota: Quota


async def _services(request: Request) -> Services:
    return request.app.state.services  # type: ignore[no-any-return]


async def _caller(request: Request) -> Caller:
    return request.state.caller  # type: ignore[no-any-return]


def submission(caller: Caller, key: str | None, body: BaseModel) -> Submission:
    if key is None:
        return Submission(caller.team)
    sent = dumps(body.model_dump(mode="json", exclude_unset=True), sort_keys=True)
    return Submission(caller.team, key, sha256(sent.encode()).hexdigest())


CurrentServices = Annotated[Services, Depends(_services)]
CurrentCaller = Annotated[Caller, Depends(_caller)]
Id = Annotated[str, Path(pattern=r"^[^\x00]*$")]
Filter = Annotated[str | None, Query(max_length=256, pattern=r"^[^\x00]*$")]
Wait = Annotated[float, Query(ge=0, le=MAX_WAIT, description="Seconds to wait for it to be done.")]
Cursor = Annotated[int | None, Query(ge=0, lt=2**63, description="The `next` of the page before.")]
Limit = Annotated[int, Query(ge=1, le=MAX_PAGE)]
IdempotencyKey = Annotated[str | None, Header(min_length=1, max_length=256)]
