"""What happens to a request before its route: the key is checked, and the query and the body are bounded."""

import re
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.dependencies.models import Dependant
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer
from starlette.datastructures import MutableHeaders

from tiergate_api.errors import MEDIA_TYPE, ProblemDocument
from tiergate_models.api.limits import MAX_BODY_BYTES
from tiergate_models.errors import suggest
from tiergate_models.problems import Invalid, Problem
from tiergate_models.text.json_text import parse_json, refuse_crowded
from tiergate_store.auth.keys import caller_with
from tiergate_store.auth.permissions import Caller, Permission
from tiergate_store.auth.teams import team_names
from tiergate_store.db.database import Database

# What mail and chat programs add to a link.
_TRACKING = re.compile(r"utm(?:_\w+)?|\w+clid")
_bearer = HTTPBearer(auto_error=False)


def _parsed(body: bytes) -> object:
    refuse_crowded(body)
    return parse_json(body)


class _BoundedRequest(Request):
    async def body(self) -> bytes:
        if not hasattr(self, "_body"):
            too_large = HTTPException(413, f"the body is over {MAX_BODY_BYTES >> 20} MB; send a run's items in parts")
            if int(self.headers.get("content-length", 0)) > MAX_BODY_BYTES:
                raise too_large
            body = bytearray()
            async for chunk in self.stream():
                body += chunk
                if len(body) > MAX_BODY_BYTES:
                    raise too_large
            self._body = bytes(body)
        return self._body

    async def json(self) -> Any:
        body = await self.body()
        try:
            # A large body takes long enough to hold up every other caller.
            return _parsed(body) if len(body) < 1 << 16 else await run_in_threadpool(_parsed, body)
        except Invalid as error:
            raise HTTPException(422, str(error)) from None
        except ValueError as error:
            raise HTTPException(400, f"the body is not JSON: {error}") from None


def query_names(dependant: Dependant) -> set[str]:
    """A query model counts as its fields."""
    own = (getattr(each.field_info.annotation, "model_fields", [each.alias]) for each in dependant.query_params)
    return set[str]().union(*own, *map(query_names, dependant.dependencies))


def refuse_unknown(request: Request, known: set[str]) -> None:
    """A misspelled filter would otherwise look like one that matches everything."""
    for name in request.query_params:
        if name not in known and not _TRACKING.fullmatch(name):
            raise Invalid([Problem((name[:64],), f"unknown query parameter{suggest(name, known)}")])


def require(caller: Caller, permission: Permission) -> None:
    if not caller.may(permission):
        raise HTTPException(403, caller.refusal(permission))


def team_meant(db: Database, caller: Caller, team: str | None) -> str | None:
    """The team that a request names; or else the caller's own, or for an admin, None."""
    if team and team != caller.team:
        require(caller, Permission.ACT_FOR_TEAMS)
        if team not in (teams := team_names(db)):
            raise HTTPException(404, f'there is no team "{team}"{suggest(team, teams)}')
    return team or caller.scope


class _KeyedRoute(APIRoute):
    """Checks the key before the body is read, which a dependency could not."""

    needs: Callable[[str], Permission]
    """By the request's method."""
    takes_json: bool

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle, known = super().get_route_handler(), query_names(self.dependant)

        async def keyed(request: Request) -> Response:
            credentials, db = await _bearer(request), request.app.state.services.db
            caller = await run_in_threadpool(caller_with, db, credentials.credentials) if credentials else None
            if caller is None:
                missing = "send a key as `Authorization: Bearer KEY`; the command and the client read TIERGATE_API_KEY"
                detail = "the key is unknown or revoked" if credentials else missing
                raise HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})
            require(caller, type(self).needs(request.method))
            request.state.caller = caller
            if self.takes_json:  # `curl -d` sends a form type.
                MutableHeaders(scope=request.scope)["content-type"] = "application/json"
            refuse_unknown(request, known)
            return await handle(_BoundedRequest(request.scope, request.receive))

        return keyed


def keyed_router(
    prefix: str, tag: str, permission: Permission, *, json_only: bool = True, **by_method: Permission
) -> APIRouter:
    """Its routes need `permission`, unless their method is given another, as in `GET=…`."""

    class Route(_KeyedRoute):
        needs, takes_json = staticmethod(lambda method: by_method.get(method, permission)), json_only

    problem = {"description": "A problem document", "model": ProblemDocument, "content": {MEDIA_TYPE: {}}}
    return APIRouter(
        prefix=prefix,
        tags=[tag],
        route_class=Route,
        dependencies=[Depends(_bearer)],
        responses={"default": problem},
    )
