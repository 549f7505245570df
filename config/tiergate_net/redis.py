"""Connections to Redis, made in the same way for Celery, its chords and the reconciler."""

import re
from inspect import signature
from typing import Any
from urllib.parse import parse_qsl, urlencode

import redis
from redis.exceptions import MasterDownError, ReadOnlyError

from tiergate_config.settings import SettingsError

TIMEOUT = 2.0
"""Seconds. All our Redis commands are quick, and the reconciler makes up for any that times out."""
_URL = re.compile(
    r"(?P<place>redis(?P<tls>s)?://(?:[^/?#]*@)?(?:[\w.-]*|\[[\w:.%]+\])(?::\d{1,5})?(?:/\d*/?)?)(?:\?(?P<query>[^@]*))?"
)


class Connection(redis.Connection):
    """Disconnects from a demoted primary, since after a failover only a new connection reaches the new one."""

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


def _refused(cause: str) -> SettingsError:
    return SettingsError(f"TIERGATE_REDIS_URL {cause}")


def checked_url(url: str) -> str:
    """Validate and normalise the URL. With TLS, the certificate is checked unless the URL says otherwise."""
    if not (parts := _URL.fullmatch(url.strip())):  # Never quote the URL: any part of it may be the password.
        raise _refused(
            "should look like redis://:PASSWORD@HOST:6379/0, with a / ? or # in the password as %2F %3F or %23"
        )
    options = dict(parse_qsl(parts["query"] or ""))
    for name in options:
        if not (name.startswith("ssl_") and name in signature(redis.SSLConnection).parameters):
            raise _refused(f'has the option "{name}", but takes only those for TLS, such as ssl_ca_certs')
    if not parts["tls"]:
        if options:
            raise _refused("has options for TLS, so it should begin with rediss://")
        return parts["place"]
    options["ssl_cert_reqs"] = options.get("ssl_cert_reqs", "required").lower().removeprefix("cert_")
    if options["ssl_cert_reqs"] not in ("required", "optional", "none"):
        raise _refused("should give ssl_cert_reqs as required, optional or none")
    return f"{parts['place']}?{urlencode(options)}"


def redis_client(url: str) -> redis.Redis:
    url = checked_url(url)
    kind = TlsConnection if url.startswith("rediss://") else Connection
    options = redis.connection.parse_url(url) | {"connection_class": kind}  # type: ignore[no-untyped-call]
    return redis.Redis(
        connection_pool=redis.ConnectionPool(socket_timeout=TIMEOUT, socket_connect_timeout=TIMEOUT, **options)
    )


def try_writing(client: redis.Redis) -> None:
    """A Redis that is full or read-only still answers a ping."""
    client.set("tiergate.probe", "", px=1)
