"""Who is looking at a page, and the protections that every page gets."""

import hashlib
import hmac
from collections.abc import Callable, Coroutine, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Annotated, Any
from urllib.parse import parse_qsl, quote

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, RedirectResponse, StreamingResponse
from fastapi.routing import APIRoute

from tiergate_api.context import MONITORS_ONLY_WATCH, Parts
from tiergate_console.reports.pages import render
from tiergate_models.errors import Error, Unavailable
from tiergate_store.database import Database
from tiergate_store.keys import Caller, caller_with
from tiergate_store.sessions import caller_in

COOKIE = "tiergate_session"
MAX_FORM_BYTES = 8192
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self';"
    " img-src 'self' data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def _error_page(request: Request, error: Exception) -> Response:
    status, message = 503 if isinstance(error, Unavailable) else 400, str(error)
    if isinstance(error, HTTPException):
        status, message = error.status_code, error.detail
    elif isinstance(error, RequestValidationError):
        message = "; ".join(f"{each['loc'][-1]}: {each['msg']}" for each in error.errors())
    if status == 401 and "authorization" not in request.headers:
        back = f"{request.url.path}?{request.url.query}".rstrip("?") if request.method == "GET" else "/"
        return RedirectResponse(f"/sign-in?next={quote(back, safe='')}", 303)
    return HTMLResponse(render("error.html", viewer=None, message=message), status)


class _PageRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def page(request: Request) -> Response:
            try:
                response = await handle(request)
            except (HTTPException, RequestValidationError, Error) as error:
                response = _error_page(request, error)
            response.headers.update(HEADERS)
            return response

        return page


def page_router() -> APIRouter:
    return APIRouter(route_class=_PageRoute, include_in_schema=False)


@dataclass(frozen=True)
class Viewer:
    caller: Caller
    parts: Parts
    csrf: str | None
    """None with a bearer header, which another site cannot make a browser send."""

    @property
    def db(self) -> Database:
        return self.parts.db

    @property
    def admin(self) -> bool:
        return self.caller.role == "admin"

    def page(self, template: str, **values: object) -> Response:
        return HTMLResponse(render(template, viewer=self, **values))


def _viewer(request: Request) -> Viewer:
    parts: Parts = request.app.state.parts
    scheme, _, key = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        caller, csrf = caller_with(parts.db, key.strip()), None
    else:
        token = request.cookies.get(COOKIE, "")
        caller, csrf = caller_in(parts.db, token), hashlib.sha256(f"csrf {token}".encode()).hexdigest()
    if caller is None:
        raise HTTPException(401, "The key is unknown or revoked.")
    if caller.role == "monitor":
        raise HTTPException(403, f"Sign in with another key, at /sign-in: {MONITORS_ONLY_WATCH}.")
    return Viewer(caller, parts, csrf)


async def _fields(request: Request) -> dict[str, str]:
    if request.headers.get("sec-fetch-site", "same-origin") not in ("same-origin", "none"):
        raise HTTPException(403, "This form was sent from another site.")
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > MAX_FORM_BYTES:
            raise HTTPException(413, "The form is too large.")
    return dict(parse_qsl(body.decode(errors="replace")))


Signed = Annotated[Viewer, Depends(_viewer)]
Fields = Annotated[dict[str, str], Depends(_fields)]


def _admin(viewer: Signed) -> Viewer:
    if not viewer.admin:
        raise HTTPException(403, "This page needs an admin key.")
    return viewer


def _checked_fields(viewer: Signed, fields: Fields) -> dict[str, str]:
    if viewer.csrf and not hmac.compare_digest(viewer.csrf.encode(), fields.get("csrf", "").encode()):
        raise HTTPException(403, "The form has expired. Go back, reload the page and try again.")
    return fields


Admin = Annotated[Viewer, Depends(_admin)]
Form = Annotated[dict[str, str], Depends(_checked_fields)]


def local_redirect(target: str) -> Response:
    """Never to another site."""
    own = target.startswith("/") and target[1:2] not in ("/", "\\") and target.isprintable()
    return RedirectResponse(target if own else "/", 303)


def download(lines: Iterator[str], name: str) -> Response:
    # Each piece is a trip to another thread, so they are sent many at a time.
    pieces = iter(lambda: "".join(islice(lines, 500)), "")
    media_type = "text/csv" if name.endswith(".csv") else "application/x-ndjson"
    return StreamingResponse(
        pieces, headers={"Content-Disposition": f'attachment; filename="{name}"'}, media_type=media_type
    )
