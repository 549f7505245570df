"""An HTTP endpoint as the application."""

import json
import os
import re
import time
from base64 import b64encode
from collections.abc import Collection
from http.cookiejar import CookieJar, DefaultCookiePolicy
from typing import Any

import httpx

from tiergate_console.apps.app import App, AppError, Failed, Reply, is_retryable
from tiergate_models.item.replies.streams import first_objects
from tiergate_models.text.credentials import SHORTEST_SECRET, without
from tiergate_models.text.json_text import as_sent
from tiergate_net.calls import ServerFault, Wait
from tiergate_net.http import BoundedTransport, bounded, retry_after

HEADERS = "TIERGATE_APP_HEADERS"
_HEADER = re.compile(r"(?:\[(?P<host>[^]]+)\] *)?(?P<name>[\w!#$%&'*+.^`|~-]+):[ \t]*(?P<value>[ -~]*)", re.ASCII)
_CHUNK_KEYS, _CHUNK_MARKS = (
    {"chunk", "content", "delta", "response", "text", "token"},
    {"done", "event", "index", "type"},
)
_CREDENTIAL = re.compile(r"auth|code|cookie|key|pass|secret|sig|token", re.IGNORECASE)
# Spots a real web page, such as a sign-in form. The content type is not enough: some frameworks call any text HTML.
_PAGE = re.compile(r"\s*<(?:!doctype|html)", re.IGNORECASE)


def _headers(host: str, among: Collection[str]) -> list[tuple[str, str]]:
    """`among` are the hosts of all the command's URLs. A line may begin with the one host that it is for."""
    found = []
    for number, line in enumerate(os.environ.get(HEADERS, "").splitlines(), 1):
        if not (header := _HEADER.fullmatch(line.strip())) and line.strip():
            raise AppError(f"{HEADERS}: line {number} should be `Name: value`, in ASCII, with one header on each line")
        if not header or (header["host"] or host).lower() != host:
            continue
        if not header["host"] and len(among) > 1 and _CREDENTIAL.search(header["name"]):
            advice = f"begin it with its own, as in `[{host}] {header['name']}: …`"
            raise AppError(f"{HEADERS}: line {number} would send a credential to {len(among)} hosts; {advice}")
        found.append((header["name"], header["value"]))
    return found


def _is_a_stream(body: Any) -> bool:
    """Of chunks in no vendor's shape, which the reader of replies would take for data."""
    body = first_objects(body) if isinstance(body, str) else body
    if not (isinstance(body, list) and body[1:] and all(isinstance(each, dict) for each in body)):
        return False
    keys = {key for each in body for key in each} - _CHUNK_MARKS
    keys -= set() if keys & {"text", "content"} else {"id"}  # Retrieved passages have an id and a text.
    return len(keys) == 1 and keys <= _CHUNK_KEYS and not all(each.get("type") == "text" for each in body)


class UrlApp(App):
    def __init__(self, address: str, among: Collection[str] = ()) -> None:
        try:
            self._url = url = httpx.URL(address)
        except httpx.InvalidURL as error:
            raise AppError(f"--app: the URL is not valid: {error}") from None
        if not url.host or (url.port or 0) > 65535:
            raise AppError("--app: the URL should look like http://HOST:PORT/PATH")
        self.name = str(url.copy_with(userinfo=b"", query=None, fragment=None))
        # A session's cookie would carry one item's chat over into the next.
        headers, no_cookies = _headers(url.host, among), CookieJar(DefaultCookiePolicy(allowed_domains=[]))
        self._http = httpx.Client(headers=headers, cookies=no_cookies, transport=BoundedTransport(address))
        self._http.headers.setdefault("Content-Type", "application/json")
        # Replies are stored and may quote the request, so collect the secrets to hide in them.
        typed = [pair.partition("=")[::2] for pair in url.query.decode().split("&")]
        basic = b64encode(f"{url.username}:{url.password}".encode()).decode() if url.password else ""
        sent = [*headers, *url.params.multi_items(), *typed, ("password", url.password), ("password", basic)]
        pieces = [(name, each) for name, value in sent for each in (value, value.partition(" ")[2]) if each]
        self._in_errors = {each for name, each in pieces if _CREDENTIAL.search(name) or len(each) >= SHORTEST_SECRET}
        self._in_outputs = {each for name, each in pieces if _CREDENTIAL.search(name) and len(each) >= SHORTEST_SECRET}

    @property
    def identity(self) -> str:
        return f"{self.name} {[pair for pair in self._url.params.multi_items() if not _CREDENTIAL.search(pair[0])]}"

    def _post(self, item: dict[str, Any], wait: Wait) -> httpx.Response:
        try:
            with bounded(wait):
                return self._http.post(self._url, content=as_sent(item))
        except httpx.TimeoutException:
            wait.left()
            raise Failed("the connection timed out", retryable=True) from None
        except httpx.HTTPError as error:
            raise Failed(without(self._in_errors, f"the call broke: {error}"), retryable=True) from None
        except ServerFault as error:
            raise Failed(str(error)) from None

    def call(self, item: dict[str, Any], wait: Wait) -> Reply:
        started = time.monotonic()
        response = self._post(item, wait)
        seconds, status = time.monotonic() - started, response.status_code
        if not response.is_success:
            said = "redirects are not followed" if 300 <= status < 400 else without(self._in_errors, response.text)
            cause = f"it answered {status}: {' '.join(said[:300].split())}".removesuffix(": ")
            raise Failed(cause, retryable=is_retryable(status), retry_after=retry_after(response))
        kind = response.headers.get("content-type", "").partition(";")[0].strip().lower()
        if not response.content or kind in ("text/event-stream", "application/x-ndjson", "application/jsonl"):
            raise Failed(
                f"it answered {status} with {'a stream, and not one reply' if response.content else 'no body'}"
            )
        if status == 202 or (kind == "text/html" and _PAGE.match(response.text)):
            raise Failed(f"it answered {status} with {'a receipt' if status == 202 else 'a web page'}, and no output")
        text = without(self._in_outputs, response.text.removeprefix("\ufeff"))
        try:
            is_json = kind.endswith("json") or (not kind and text.startswith("{"))
            body = json.loads(text) if is_json else text
        except (ValueError, RecursionError) as error:
            raise Failed(f"its reply is not the JSON that it claims to be: {error}") from None
        if _is_a_stream(body):
            raise Failed(f"it answered {status} with a stream, and not one reply")
        return Reply(body, seconds)

    def close(self) -> None:
        self._http.close()
