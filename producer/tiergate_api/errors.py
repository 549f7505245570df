"""Errors as RFC 9457 problem documents, or for an exporter of traces, as OTLP has them."""

import json
import logging
from collections.abc import Iterable, Mapping, Sequence
from http import HTTPStatus
from itertools import islice
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from google.protobuf.json_format import MessageToJson
from google.protobuf.message import Message
from opentelemetry.proto.trace.v1.trace_pb2 import Status
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from tiergate_models.api.limits import MAX_PROBLEMS
from tiergate_models.problems import Invalid, Problem, problems_in
from tiergate_store.db.database import StoreUnavailable
from tiergate_store.jobs.submission import Conflict

log = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"
JSON, PROTOBUF = "application/json", "application/x-protobuf"
MOST_QUOTED = 500


class Fault(BaseModel):
    loc: list[str | int]
    message: str


class ProblemDocument(BaseModel):
    type: str = "about:blank"
    title: str
    status: int
    detail: str
    errors: list[Fault] = []


def _problem(
    status: int, detail: str, problems: Sequence[Problem] = (), headers: Mapping[str, str] | None = None
) -> Response:
    errors = [{"loc": problem.loc, "message": problem.message} for problem in problems]
    document = {"type": "about:blank", "title": HTTPStatus(status).phrase, "status": status, "detail": detail}
    return Response(json.dumps(document | {"errors": errors}), status, headers, MEDIA_TYPE)


def _cut(text: Any) -> Any:
    """A problem may quote what was sent, which can be megabytes."""
    return f"{text[:MOST_QUOTED]}…{text[-MOST_QUOTED:]}" if isinstance(text, str) and text[2 * MOST_QUOTED :] else text


def _invalid(problems: Iterable[Problem]) -> Response:
    listed = [Problem(tuple(map(_cut, loc)), _cut(message)) for loc, message in islice(problems, MAX_PROBLEMS)]
    return _problem(422, str(Invalid(listed)), listed)


def media_type_of(request: Request) -> str:
    return request.headers.get("content-type", "").partition(";")[0].strip().lower()


def in_kind(request: Request, message: Message, status: int = 200) -> Response:
    """OTLP answers in the encoding that it was asked in."""
    if media_type_of(request) == PROTOBUF:
        return Response(message.SerializeToString(), status, media_type=PROTOBUF)
    return Response(MessageToJson(message, indent=None), status, media_type=JSON)


async def _answer(request: Request, error: Exception) -> Response:
    problem = _as_problem(error)
    if request.url.path != "/v1/traces" or request.method != "POST":
        return problem
    # A span's status has its message under the same number as the google.rpc.Status that OTLP asks for.
    status = Status(message=json.loads(bytes(problem.body))["detail"].encode(errors="replace").decode())
    answer = in_kind(request, status, 400 if problem.status_code == 422 else problem.status_code)
    answer.headers.update({name: value for name, value in problem.headers.items() if not name.startswith("content-")})
    return answer


def _as_problem(error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return _problem(error.status_code, error.detail, headers=error.headers)
    if isinstance(error, RequestValidationError):
        return _invalid(problems_in({**each, "loc": each["loc"][1:] or each["loc"]} for each in error.errors()))
    if isinstance(error, Invalid):
        return _invalid(error.problems)
    if isinstance(error, Conflict):
        return _problem(409, str(error))
    if isinstance(error, StoreUnavailable):
        log.warning("%s", error)
        return _problem(503, "the database is unavailable; try again shortly", headers={"Retry-After": "1"})
    return _problem(500, "an unexpected error; the server's log has the details")


def answer_with_problems(app: FastAPI) -> None:
    for kind in (HTTPException, RequestValidationError, Invalid, Conflict, StoreUnavailable, Exception):
        app.add_exception_handler(kind, _answer)
