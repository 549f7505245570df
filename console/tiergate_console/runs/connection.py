"""Reaching the service: the one at TIERGATE_URL, or else the local stack."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

import httpx

from tiergate._http import connection_options, drive, request
from tiergate_config.settings import Settings
from tiergate_console.stack.attach import Stack, attach
from tiergate_models.api.fleet import Fleet
from tiergate_models.api.limits import MAX_PAGE

if TYPE_CHECKING:
    from tiergate_store.db.database import Database


def path(*segments: str) -> str:
    return "/v1/" + "/".join(quote(segment, safe="@") for segment in segments)


@dataclass
class Connection:
    settings: Settings
    stack: Stack | None
    http: httpx.Client
    patience: float = 3.0
    """Seconds to retry for: few until the service has answered once, and then enough to outlast a restart."""

    def call(self, method: str, *segments: str, **options: Any) -> Any:
        answer = drive(self.http, request(method, path(*segments), patience=self.patience, **options))
        self.patience = 60.0
        return answer

    def entries(self, *segments: str, **params: Any) -> Iterator[Any]:
        """All of a listing, a page at a time."""
        params = {"limit": MAX_PAGE // 4} | params
        while True:
            page = self.call("GET", *segments, params=params)
            yield from page["items"]
            if page["next"] is None:
                return
            params["cursor"] = page["next"]


@contextmanager
def connect(settings: Settings) -> Iterator[Connection]:
    if settings.url and settings.remote:
        with httpx.Client(**connection_options(settings.url, settings.api_key)) as http:
            yield Connection(settings, None, http)
        return
    with attach(settings.home) as stack:
        options = connection_options(stack.url, settings.api_key if settings.url else stack.api_key)
        # The stack is on loopback, whatever proxy the environment names.
        with httpx.Client(**options, trust_env=False) as http:
            yield Connection(settings, stack, http)


@contextmanager
def database(settings: Settings, *, upgrade: bool = False) -> Iterator["Database"]:
    """For an operator's commands. An upgrade cannot be undone, and older workers may be running, so it is asked for."""
    from tiergate_store.db.database import Database

    if settings.database_url or settings.remote:
        db = Database(settings.required("database_url"))
        db.migrate(upgrade=upgrade)
        yield db
        return
    with attach(settings.home) as stack:
        yield Database(stack.database_url)


def read_fleet(settings: Settings) -> Fleet:
    """From the database on a host that has it, so that this works while the API is down."""
    if settings.database_url:
        from tiergate_store.db.database import Database
        from tiergate_store.queue.workers import fleet

        return fleet(Database(settings.database_url))
    with connect(settings) as connection:
        return Fleet.model_validate(connection.call("GET", "fleet"))
