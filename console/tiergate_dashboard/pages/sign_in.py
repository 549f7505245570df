"""Signing in and out, and what every page loads: two files, and the notices."""

from fastapi import Request, Response

from tiergate_api.dependencies import CurrentServices
from tiergate_dashboard import sign_outs
from tiergate_dashboard.access import Anyone, Fields, Viewer, csrf_of, local_redirect
from tiergate_dashboard.frame import COOKIE, framed, page_router
from tiergate_dashboard.pages.labels import save_label, unsaved_label
from tiergate_dashboard.rendering import render
from tiergate_store.auth.permissions import Permission
from tiergate_store.auth.sessions import LIFETIME, caller_in, open_session

router = page_router()


def _form(request: Request, target: str, refusal: str | None, unsaved: dict[str, str] | None = None) -> Response:
    return framed(request, "sign_in.html", 401 if refusal else 200, next=target, refusal=refusal, unsaved=unsaved)


def _enter(request: Request, token: str, target: str, response: Response | None = None) -> Response:
    if earlier := request.cookies.get(COOKIE):
        sign_outs.end(request.app.state.services.db, earlier)
    response = response or local_redirect(target)
    secure = "https" in (request.url.scheme, request.headers.get("x-forwarded-proto"))
    response.set_cookie(COOKIE, token, round(LIFETIME.total_seconds()), secure=secure, httponly=True, samesite="lax")
    return response


@router.get("/sign-in")
def sign_in_page(request: Request, services: CurrentServices, token: str = "", next: str = "/") -> Response:
    """`token` is from the link that `tiergate up` prints."""
    if token:
        sign_outs.catch_up(services.db)
    if token and (session := open_session(services.db, token)):
        return _enter(request, session, next)
    return _form(request, next, "This link has expired." if token else None)


@router.post("/sign-in")
def sign_in(request: Request, services: CurrentServices, fields: Fields) -> Response:
    """The form may carry a label that was given after the last sign-in had expired."""
    target, unsaved = fields.get("next", "/"), unsaved_label(fields) if "job" in fields else None
    sign_outs.catch_up(services.db)
    session = open_session(services.db, fields.get("key", "").strip())
    if session is None or (caller := caller_in(services.db, session)) is None:
        return _form(request, target, "The key is unknown or revoked.", unsaved)
    if unsaved is None:
        return _enter(request, session, target)
    if not caller.may(Permission.REVIEW):
        return _form(request, target, "Only a reviewer's, a lead's or an admin's key can save a label.", unsaved)
    request.state.viewer = viewer = Viewer(caller, request, csrf_of(session))
    return _enter(request, session, target, save_label(viewer, unsaved["job"], unsaved | {"next": target}))


@router.post("/sign-out")
def sign_out(request: Request, services: CurrentServices, _: Fields) -> Response:
    """It asks for no token, since that of an older tab would no longer match."""
    sign_outs.end(services.db, request.cookies.get(COOKIE, ""))
    response = local_redirect("/sign-in")
    response.delete_cookie(COOKIE)
    return response


@router.get("/notices")
def notices(viewer: Anyone) -> Response:
    """For pages that do not refresh themselves."""
    return viewer.page("base.html")


@router.get("/style.css")
def style() -> Response:
    return Response(render("style.css") + render("dashboard.css"), media_type="text/css")


@router.get("/dashboard.js")
def script() -> Response:
    return Response(render("dashboard.js"), media_type="text/javascript")
