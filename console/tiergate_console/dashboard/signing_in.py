"""Signing in and out, and the two files that every page loads."""

from fastapi import Request, Response
from fastapi.responses import HTMLResponse

from tiergate_api.context import Served
from tiergate_console.dashboard.access import COOKIE, Fields, Form, local_redirect, page_router
from tiergate_console.reports.pages import render
from tiergate_store.sessions import LIFETIME, close_session, open_session

router = page_router()


def _enter(request: Request, token: str | None, target: str, refusal: str | None) -> Response:
    if token is None:
        return HTMLResponse(render("sign_in.html", viewer=None, next=target, refusal=refusal), 401 if refusal else 200)
    response = local_redirect(target)
    secure = "https" in (request.url.scheme, request.headers.get("x-forwarded-proto"))
    response.set_cookie(COOKIE, token, round(LIFETIME.total_seconds()), secure=secure, httponly=True, samesite="lax")
    return response


@router.get("/sign-in")
def sign_in_page(request: Request, parts: Served, token: str = "", next: str = "/") -> Response:
    """`token` is from the link that `tiergate up` prints."""
    session = open_session(parts.db, token) if token else None
    return _enter(request, session, next, "This link has expired." if token else None)


@router.post("/sign-in")
def sign_in(request: Request, parts: Served, fields: Fields) -> Response:
    session = open_session(parts.db, fields.get("key", "").strip())
    return _enter(request, session, fields.get("next", "/"), "The key is unknown or revoked.")


@router.post("/sign-out")
def sign_out(request: Request, parts: Served, _: Form) -> Response:
    close_session(parts.db, request.cookies.get(COOKIE, ""))
    response = local_redirect("/sign-in")
    response.delete_cookie(COOKIE)
    return response


@router.get("/style.css")
def style() -> Response:
    return Response(render("style.css") + render("dashboard.css"), media_type="text/css")


@router.get("/dashboard.js")
def script() -> Response:
    return Response(render("dashboard.js"), media_type="text/javascript")
