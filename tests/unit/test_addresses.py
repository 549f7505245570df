"""The URLs of PostgreSQL and Redis, as people paste them."""

import pytest

from tiergate_config.settings import SettingsError
from tiergate_net.redis import checked_url
from tiergate_store.db.connections import StoreMismatch, address_in, connect


@pytest.mark.parametrize(
    ("written", "password"),
    [("two%20words", "two words"), ("two words", "two words"), ("a@b", "a@b"), ("100%/#?", "100%/#?")],
)
def test_a_database_password_need_not_be_escaped(written, password):
    address = address_in(f" postgresql+psycopg://me:{written}@one:1,two:2/db?application_name=x@y\r\n")
    assert [address[key] for key in ("password", "host", "port", "dbname")] == [password, "one,two", "1,2", "db"]


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("mysql://me:Hunter2@127.0.0.1/db", "should look like"),
        ("postgresql://me:Hunter2@127.0.0.1/db%ff", "should look like"),
        ("postgresql://me:Hunter2@127.0.0.1/db?pgbouncer=true", 'parameter: "pgbouncer"'),
        ("postgresql://me:Hunter2@127.0.0.1/db?connect_timeout=5s", "connect_timeout: '5s'"),
    ],
)
def test_a_bad_database_url_is_refused_without_its_password(url, cause):
    with pytest.raises(StoreMismatch, match=f"TIERGATE_DATABASE_URL.*{cause}") as refusal:
        connect(address_in(url))
    assert "Hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("url", "read"),
    [
        ("redis://:a@b@host:6379/0\n", "redis://:a@b@host:6379/0"),
        ("redis://[::1]", "redis://[::1]"),
        ("rediss://me:pw@host", "rediss://me:pw@host?ssl_cert_reqs=required"),
        ("rediss://host/1?ssl_cert_reqs=CERT_NONE", "rediss://host/1?ssl_cert_reqs=none"),
    ],
)
def test_a_redis_url_is_given_one_spelling(url, read):
    assert checked_url(url) == read


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("redis://me:Hunter2/more@host/0", "%2F"),
        ("redis://:Hunter2@host/zero", "should look like"),
        ("redis://:Hunter2@host?family=0", 'the option "family"'),
        ("redis://:Hunter2@host?ssl_cert_reqs=none", "begin with rediss://"),
        ("rediss://:Hunter2@host?ssl_cert_reqs=yes", "required, optional or none"),
    ],
)
def test_a_bad_redis_url_is_refused_without_its_password(url, cause):
    with pytest.raises(SettingsError, match=f"TIERGATE_REDIS_URL.*{cause}") as refusal:
        checked_url(url)
    assert "Hunter2" not in str(refusal.value)
