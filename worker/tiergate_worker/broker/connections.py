"""Connections to Redis, made in the same way for Celery, its chords and the reconciler."""

from typing import Any
from urllib.parse import parse_qsl, urlencode

import redis
from redis.exceptions import MasterDownError, ReadOnlyError

from tiergate_config.settings import SettingsError

TIMEOUT = 2.0
"""Seconds. No command of ours takes Redis long, and one that is given up is made good by the reconciler."""


class Connection(redis.Connection):
    """After a failover the old primary keeps its connections, and only a new one reaches its successor."""

    def read_response(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().read_response(*args, **kwargs)
        except redis.ResponseError as error:
            if not (isinstance(error, ReadOnlyError | MasterDownError) or str(error).startswith("UNBLOCKED")):
                raise
            self.disconnect()  # type: ignore[no-untyped-call]
            raise redis.ConnectionError(f"the server is no longer the primary: {error}") from None


class TlsConnection(Connection, redis.SSLConnection):
    pass


def checked_url(url: str) -> str:
    """With TLS the certificate is checked unless the URL says otherwise, in the one spelling that all parts read."""
    place, _, query = url.partition("?")
    options = dict(parse_qsl(query))
    if place.startswith("rediss://"):
        options["ssl_cert_reqs"] = options.get("ssl_cert_reqs", "required").lower().removeprefix("cert_")
        if options["ssl_cert_reqs"] not in ("required", "optional", "none"):
            raise SettingsError("TIERGATE_REDIS_URL: ssl_cert_reqs should be required, optional or none")
        return f"{place}?{urlencode(options)}"
    if not place.startswith("redis://"):
        raise SettingsError("TIERGATE_REDIS_URL should look like redis://:PASSWORD@HOST:6379/0")
    if any(name.startswith("ssl_") for name in options):
        raise SettingsError("TIERGATE_REDIS_URL has options for TLS, so it should begin with rediss://")
    return url


def redis_client(url: str) -> redis.Redis:
    options: dict[str, Any] = redis.connection.parse_url(checked_url(url))  # type: ignore[no-untyped-call]
    options["connection_class"] = TlsConnection if url.startswith("rediss://") else Connection
    options = {"socket_timeout": TIMEOUT, "socket_connect_timeout": TIMEOUT} | options
    return redis.Redis(connection_pool=redis.ConnectionPool(**options))


def try_writing(client: redis.Redis) -> None:
    """A Redis that is full or read-only still answers a ping."""
    client.set("tiergate.probe", "", px=1)
