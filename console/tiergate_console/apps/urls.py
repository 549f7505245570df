"""An HTTP endpoint as the application."""

import json
import os
import re
import time
from base64 import b64encode
from http.cookiejar import CookieJar, DefaultCookiePolicy
from typing import Any
from urllib.parse import quote

import httpx

from tiergate_console.apps.app import App, AppError, Failed, Reply, may_pass
from tiergate_models.json_text import as_sent
from tiergate_worker.inference.http import retry_after
from tiergate_worker.inference.server import ServerFault, Wait
from tiergate_worker.inference.transport import BoundedTransport, bounded

HEADERS = "TIERGATE_APP_HEADERS"
HIDDEN = "[hidden]"
_HEADER = re.compile(r"([\w!#$%&'*+.^`|~-]+):[ \t]*([ -~]*)", re.ASCII)
_CREDENTIAL = re.compile(r"auth|code|cookie|key|pass|secret|sig|token", re.IGNORECASE)
# Spots a real web page, such as a sign-in form. The content type is not enough: some frameworks call any text HTML.
_PAGE = re.compile(r"\s*<(?:!doctype|html)", re.IGNORECASE)
# A shorter value could be an ordinary word of an answer.
SHORTEST_SECRET = 8


def _headers() -> list[tuple[str, str]]:
    found = []
    for number, line in enumerate(os.environ.get(HEADERS, "").splitlines(), 1):
        if header := _HEADER.fullmatch(line.strip()):
            found.append((header[1], header[2]))
        elif line.strip():
            raise AppError(f"{HEADERS}: line {number} should be `Name: value`, in ASCII, with one header on each line")
    return found


def _without(secrets: set[str], text: str) -> str:
    for secret in sorted(secrets, key=len, reverse=True):
        for spelling in (secret, json.dumps(secret)[1:-1], secret.replace("/", "\\/"), quote(secret, safe="")):
            text = text.replace(spelling, HIDDEN)
    return text


class UrlApp(App):
    def __init__(self, address: str) -> None:
        try:
            self._url = url = httpx.URL(address)
        except httpx.InvalidURL as error:
            raise AppError(f"--app: the URL is not valid: {error}") from None
        if not url.host or (url.port or 0) > 65535:
            raise AppError("--app: the URL should look like http://HOST:PORT/PATH")
        self.name = str(url.copy_with(userinfo=b"", query=None, fragment=None))
        # A session's cookie would carry one item's chat over into the next.
        headers, no_cookies = _headers(), CookieJar(DefaultCookiePolicy(allowed_domains=[]))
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
            raise Failed("the connection timed out", passing=True) from None
        except httpx.HTTPError as error:
            raise Failed(_without(self._in_errors, f"the call broke: {error}"), passing=True) from None
        except ServerFault as error:
            raise Failed(str(error).replace("the model server's", "its")) from None

    def call(self, item: dict[str, Any], wait: Wait) -> Reply:
        started = time.monotonic()
        response = self._post(item, wait)
        seconds, status = time.monotonic() - started, response.status_code
        if not response.is_success:
            said = "redirects are not followed" if 300 <= status < 400 else _without(self._in_errors, response.text)
            cause = f"it answered {status}: {' '.join(said[:300].split())}".removesuffix(": ")
            raise Failed(cause, passing=may_pass(status), retry_after=retry_after(response))
        kind = response.headers.get("content-type", "").partition(";")[0].strip().lower()
        if not response.content or kind in ("text/event-stream", "application/x-ndjson"):
            raise Failed(
                f"it answered {status} with {'a stream, and not one reply' if response.content else 'no body'}"
            )
        if status == 202 or (kind == "text/html" and _PAGE.match(response.text)):
            raise Failed(f"it answered {status} with {'a receipt' if status == 202 else 'a web page'}, and no output")
        text = _without(self._in_outputs, response.text.removeprefix("\ufeff"))
        try:
            is_json = kind.endswith("json") or (not kind and text.startswith("{"))
            return Reply(json.loads(text) if is_json else text, seconds)
        except (ValueError, RecursionError) as error:
            raise Failed(f"its reply is not the JSON that it claims to be: {error}") from None

    def close(self) -> None:
        self._http.close()
