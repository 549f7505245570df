"""Who is looking at a page, and the forms that they send."""

import hashlib
import hmac
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import Annotated
from urllib.parse import parse_qsl, urlencode

from fastapi import Depends, HTTPException, Request, Response
from fastapi.responses import RedirectResponse, StreamingResponse

from tiergate_api.dependencies import Services
from tiergate_config.suites.load import built_in_suites
from tiergate_dashboard import sign_outs
from tiergate_dashboard.frame import COOKIE, bearer_key, framed, pauses
from tiergate_models.api.jobs import Job
from tiergate_models.errors import suggest
from tiergate_store.auth.keys import caller_with
from tiergate_store.auth.permissions import Caller, Permission
from tiergate_store.auth.sessions import caller_in
from tiergate_store.db.database import Database
from tiergate_store.jobs.lookup import find_job
from tiergate_store.queue.workers import Pauses
from tiergate_store.review.labelling import seen_by
from tiergate_store.review.labels import Labels
from tiergate_store.suite_catalog import known_names
from tiergate_store.suites import suite_at

MAX_FORM_BYTES = 32_768


@dataclass(frozen=True)
class Viewer:
    caller: Caller
    request: Request
    csrf: str | None
    """None with a bearer header, which another site cannot make a browser send."""

    @property
    def services(self) -> Services:
        return self.request.app.state.services  # type: ignore[no-any-return]

    @property
    def db(self) -> Database:
        return self.services.db

    def may(self, permission: str) -> bool:
        """For templates, which give a permission by its name."""
        return self.caller.may(Permission[permission])

    @property
    def pauses(self) -> Pauses:
        return pauses(self.db, None if self.caller.may(Permission.SEE_FLEET) else self.caller.scope)

    def page(self, template: str, **values: object) -> Response:
        return framed(self.request, template, 200, paused=self.pauses.reasons, **values)

    def asked(self, *, but: tuple[str, ...] = ()) -> list[tuple[str, str]]:
        """The page's own filters, to be kept in its form and its links. There may be several tags."""
        pairs = self.request.query_params.multi_items()
        return [(name, value) for name, value in pairs if value and name not in ("cursor", *but)]

    def link(self, **changes: object) -> str:
        """To this page with other parameters, from its start unless `cursor` is among them."""
        changed = [(name, value) for name, value in changes.items() if value is not None]
        changed += [("since", "")] * (self.request.query_params.get("since") == "")  # Blank, it lifts a page's default.
        return f"?{urlencode([*self.asked(but=tuple(changes)), *changed])}"

    def seen(self, labels: Labels | None) -> str:
        return seen_by(self.caller.name, labels)

    def only_collects(self, version: str) -> bool:
        return suite_at(self.db, version).only_collects

    def job(self, job_id: str) -> Job:
        if "\0" in job_id or (job := find_job(self.db, job_id, self.caller.scope)) is None:
            raise HTTPException(404, "There is no such job. It may have been pruned or erased.")
        return job

    def refuse_unknown_suite(self, name: str | None) -> None:
        if name and name not in (names := known_names(self.db, self.caller.scope) | built_in_suites().keys()):
            raise HTTPException(404, f'No suite is named "{name}"{suggest(name, names)}')


def csrf_of(token: str) -> str:
    return hashlib.sha256(f"csrf {token}".encode()).hexdigest()


def viewer_of(request: Request) -> Viewer:
    db = request.app.state.services.db
    if (key := bearer_key(request)) is not None:
        caller, csrf = caller_with(db, key), None
    else:
        token = request.cookies.get(COOKIE, "")
        sign_outs.catch_up(db)
        caller, csrf = (token and caller_in(db, token)) or None, csrf_of(token)
    if caller is None:
        raise HTTPException(401, "The key is unknown or revoked.")
    request.state.viewer = viewer = Viewer(caller, request, csrf)
    return viewer


async def _fields(request: Request) -> dict[str, str]:
    if request.headers.get("sec-fetch-site", "same-origin") not in ("same-origin", "none"):
        raise HTTPException(403, "This form was sent from another site.")
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > MAX_FORM_BYTES:
            raise HTTPException(413, "The form is too large.")
    return dict(parse_qsl(body.decode(errors="replace")))


Anyone = Annotated[Viewer, Depends(viewer_of)]
Fields = Annotated[dict[str, str], Depends(_fields)]


@dataclass(frozen=True)
class Needs:
    permission: Permission

    def __call__(self, viewer: Anyone) -> Viewer:
        if not viewer.caller.may(self.permission):
            raise HTTPException(
                403, f"Sign in with another key, at /sign-in: {viewer.caller.refusal(self.permission)}."
            )
        return viewer


def checked_fields(viewer: Anyone, fields: Fields) -> dict[str, str]:
    if viewer.csrf and not hmac.compare_digest(viewer.csrf.encode(), fields.get("csrf", "").encode()):
        raise HTTPException(403, "The form has expired, and nothing was saved. Go back, reload the page and try again.")
    return fields


Signed = Annotated[Viewer, Depends(Needs(Permission.READ))]
Labeller = Annotated[Viewer, Depends(Needs(Permission.REVIEW))]
Form = Annotated[dict[str, str], Depends(checked_fields)]


def local_path(target: str) -> str:
    """Never of another site."""
    return target if target.startswith("/") and target[1:2] not in ("/", "\\") and target.isprintable() else "/"


def local_redirect(target: str) -> Response:
    return RedirectResponse(local_path(target), 303)


def download(lines: Iterator[str], name: str) -> Response:
    # Each piece is a trip to another thread, so they are sent many at a time.
    pieces: Iterator[str] = iter(lambda: "".join(islice(lines, 500)), "")
    pieces = chain([next(pieces, "")], pieces)  # Read now, so that a failure can still be an error page.
    media_type = "text/csv" if name.endswith(".csv") else "application/x-ndjson"
    return StreamingResponse(
        pieces, headers={"Content-Disposition": f'attachment; filename="{name}"'}, media_type=media_type
    )
