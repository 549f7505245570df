"""Signing in and out, and what every page loads: two files, and the notices."""

from contextlib import suppress

from fastapi import Request, Response

from tiergate_api.dependencies import CurrentServices
from tiergate_dashboard.access import Fields, Signed, Viewer, local_redirect
from tiergate_dashboard.frame import COOKIE, framed, page_router
from tiergate_dashboard.pages.labels import save_label, unsaved_label
from tiergate_dashboard.rendering import render
from tiergate_models.errors import Unavailable
from tiergate_store.auth.permissions import Permission
from tiergate_store.auth.sessions import LIFETIME, caller_in, close_session, open_session

router = page_router()


def _form(request: Request, target: str, refusal: str | None, unsaved: dict[str, str] | None = None) -> Response:
    return framed(request, "sign_in.html", 401 if refusal else 200, next=target, refusal=refusal, unsaved=unsaved)


def _enter(request: Request, token: str, target: str) -> Response:
    response = local_redirect(target)
    secure = "https" in (request.url.scheme, request.headers.get("x-forwarded-proto"))
    response.set_cookie(COOKIE, token, round(LIFETIME.total_seconds()), secure=secure, httponly=True, samesite="lax")
    return response


@router.get("/sign-in")
def sign_in_page(request: Request, services: CurrentServices, token: str = "", next: str = "/") -> Response:
    """`token` is from the link that `tiergate up` prints."""
    if token and (session := open_session(services.db, token)):
        return _enter(request, session, next)
    return _form(request, next, "This link has expired." if token else None)


@router.post("/sign-in")
def sign_in(request: Request, services: CurrentServices, fields: Fields) -> Response:
    """The form may carry a label that was given after the last sign-in had expired."""
    target, unsaved = fields.get("next", "/"), unsaved_label(fields) if "job" in fields else None
    session = open_session(services.db, fields.get("key", "").strip())
    if session is None or (caller := caller_in(services.db, session)) is None:
        return _form(request, target, "The key is unknown or revoked.", unsaved)
    if unsaved and not caller.may(Permission.LABEL):
        return _form(request, target, "Only an admin key can save a label.", unsaved)
    if unsaved:
        save_label(Viewer(caller, request, None), unsaved["job"], unsaved)
    return _enter(request, session, target)


@router.post("/sign-out")
def sign_out(request: Request, services: CurrentServices, _: Fields) -> Response:
    """It asks for no token, since that of an older tab would no longer match."""
    with suppress(Unavailable):
        close_session(services.db, request.cookies.get(COOKIE, ""))
    response = local_redirect("/sign-in")
    response.delete_cookie(COOKIE)
    return response


@router.get("/notices")
def notices(viewer: Signed) -> Response:
    """For pages that do not refresh themselves."""
    return viewer.page("base.html")


@router.get("/style.css")
def style() -> Response:
    return Response(render("style.css") + render("dashboard.css"), media_type="text/css")


@router.get("/dashboard.js")
def script() -> Response:
    return Response(render("dashboard.js"), media_type="text/javascript")
