"""What every page has around it: its protections, its navigation, the notices of paused work, and the error page."""

import logging
import threading
from collections.abc import Callable, Collection, Coroutine
from datetime import UTC, datetime
from typing import Any
from urllib.parse import quote

from cachetools import TTLCache, cached
from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, RedirectResponse
from fastapi.routing import APIRoute
from starlette.exceptions import HTTPException

from tiergate_api.routing import query_names, refuse_unknown
from tiergate_dashboard.rendering import render
from tiergate_models.errors import Error, Unavailable
from tiergate_store.db.database import Database
from tiergate_store.jobs.submission import Conflict
from tiergate_store.queue.workers import Pauses, pauses_for

log = logging.getLogger(__name__)

COOKIE = "tiergate_session"
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self';"
    " img-src 'self' data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


@cached(TTLCache(256, ttl=1), lock=threading.Lock())
def pauses(db: Database, scope: str | None) -> Pauses:
    """Kept for a second, since every open page keeps asking."""
    return pauses_for(db, scope)


def framed(request: Request, template: str, status: int = 200, **values: object) -> Response:
    """It reads nothing from the database, so that it works while that is away."""
    viewer = getattr(request.state, "viewer", None)
    frame: dict[str, object] = {
        "viewer": viewer,
        "has_cookie": COOKIE in request.cookies,
        "now": datetime.now(UTC),
        "paused": [],
        "about": request.query_params.get("suite") if status == 200 else None,
    }
    return HTMLResponse(render(template, **frame | values), status, HEADERS)


def bearer_key(request: Request) -> str | None:
    """A proxy may add a header of another scheme, which is none of ours."""
    scheme, _, key = request.headers.get("authorization", "").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else None


def _status_and_message(error: Exception) -> tuple[int, str]:
    if isinstance(error, HTTPException):
        return error.status_code, error.detail
    if isinstance(error, RequestValidationError):
        return 400, "; ".join(f"{each['loc'][-1]}: {each['msg']}" for each in error.errors())
    if isinstance(error, Unavailable):  # Its message names the server, and the reader may be anyone.
        log.warning("%s", error)
        return 503, "The database is unavailable, so work is paused. Accepted jobs will go on when it is back."
    if isinstance(error, Error):
        return 409 if isinstance(error, Conflict) else 400, str(error)
    log.error("a page broke", exc_info=error)
    return 500, "An unexpected error. The server's log has the details."


def _error_page(request: Request, error: Exception, filters: Collection[str] = ()) -> Response:
    status, message = _status_and_message(error)
    if status == 401 and bearer_key(request) is None:
        back = f"{request.url.path}?{request.url.query}".rstrip("?") if request.method == "GET" else "/"
        return RedirectResponse(f"/sign-in?next={quote(back, safe='')}", 303)
    if status >= 500 and request.method == "POST":
        message += " What you just sent may not have been saved. Go back, and send it again."
    again = status == 503 and request.method == "GET"
    # A download leaves this page open, so it would be fetched over and over.
    is_file = "." in request.url.path.rpartition("/")[2]
    asked = request.query_params.multi_items() if status in (400, 404) and request.method == "GET" else []
    typed = [(name, value) for name, value in asked if name in filters and name != "cursor"]
    return framed(request, "error.html", status, message=message, again=again, retry=again and not is_file, typed=typed)


class _PageRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle, known = super().get_route_handler(), query_names(self.dependant)

        async def page(request: Request) -> Response:
            try:
                if known:  # On a page without filters, a stray parameter misleads nobody.
                    refuse_unknown(request, known)
                response = await handle(request)
            except Exception as error:
                response = _error_page(request, error, known)
            response.headers.update(HEADERS)
            return response

        return page


def page_router() -> APIRouter:
    return APIRouter(route_class=_PageRoute, include_in_schema=False)


def answer_browsers_with_pages(app: FastAPI) -> None:
    """For an address that no route takes. Programs still get their problem document."""
    as_problem: Any = app.exception_handlers[HTTPException]

    async def answer(request: Request, error: Exception) -> Any:
        status, _ = _status_and_message(error)
        for_a_browser = "text/html" in request.headers.get("accept", "") and not request.url.path.startswith("/v1/")
        if for_a_browser and status in (404, 405):
            return _error_page(request, HTTPException(status, "There is no page at this address."))
        return await as_problem(request, error)

    app.add_exception_handler(HTTPException, answer)
