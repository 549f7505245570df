"""A fleet behind PgBouncer, on a Redis that speaks only TLS to a user who may use no channels."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import httpx
import pytest

from tests.support import debian
from tests.support.commands import cli
from tests.support.fleet import Fleet, eventually
from tests.support.model_server import ScriptedModels
from tests.support.suites import GATE, panel, suite
from tiergate_console.stack import parts
from tiergate_console.stack.programs import program
from tiergate_store.auth.sessions import close_session
from tiergate_store.db.database import Database, StoreUnavailable
from tiergate_store.queue.leadership import troubles

PASSWORD = "two words/and?more"
SUITE = suite(GATE, panel("alpha", "beta", escalation={"judge": {"name": "senior", "model": "large"}}))


def behind_pgbouncer(fleet):
    # It will not run as root, and the user that it runs as must be able to read its files.
    folder, port = Path(fleet.on_exit.enter_context(tempfile.TemporaryDirectory())), parts.free_port()
    folder.chmod(0o755)
    (folder / "users.txt").write_text(f'"renter" "{PASSWORD}"\n')
    server = f"host=127.0.0.1 port={fleet.ports['postgres']} dbname=postgres user=tiergate password=secret"
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\nrented = {server}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\npool_mode = session\n"
        f"default_pool_size = 50\nauth_type = scram-sha-256\nauth_file = {folder}/users.txt\n"
    )
    env = {} if (found := shutil.which("pgbouncer")) else debian.unpack("pgbouncer", folder)
    argv = [found or folder / "usr/sbin/pgbouncer", folder / "pgbouncer.ini"]
    user = {"user": "nobody"} if os.geteuid() == 0 else {}
    log = fleet.home / "logs/pgbouncer.log"
    fleet.add(parts.Part("pgbouncer", argv, log, env, lambda: parts.listening(port), popen=user)).wait_ready()
    # Nothing listens at the first host.
    hosts = f"127.0.0.1:{parts.free_port()},127.0.0.1:{port}"
    fleet.settings["TIERGATE_DATABASE_URL"] = f"postgres://renter:{PASSWORD}@{hosts}/rented"


def behind_tls(fleet):
    certificate, key, port = fleet.home / "redis.crt", fleet.home / "redis.key", parts.free_port()
    subject = ["-subj", "/CN=redis", "-addext", "subjectAltName=IP:127.0.0.1"]
    argv = [program("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", certificate]
    subprocess.run([*argv, *subject], check=True, capture_output=True)
    files = ["tls-cert-file", str(certificate), "tls-key-file", str(key)]
    fleet.redis.config_set(*files, "tls-auth-clients", "no", "tls-port", port)
    fleet.redis.execute_command("ACL", "SETUSER", "renter", "on", ">pw", "~*", "+@all", "-@admin", "resetchannels")
    # A plain URL, as a provider gives it. The certificate is trusted in the way that a provider's would be.
    fleet.settings |= {
        "TIERGATE_REDIS_URL": f"rediss://renter:pw@127.0.0.1:{port}/0",
        "SSL_CERT_FILE": str(certificate),
    }


@pytest.fixture(scope="module")
def fleet(tmp_path_factory):
    with Fleet(tmp_path_factory.mktemp("rented"), front=lambda it: (behind_pgbouncer(it), behind_tls(it))) as fleet:
        fleet.worker("control")
        fleet.judge(ScriptedModels("alpha", "beta", "large"), name="judge")
        yield fleet


def test_jobs_and_runs_get_their_verdicts_with_nothing_for_the_reconciler_to_mend(fleet):
    assert fleet.evaluate(SUITE, output="alpha=0.1").tiers[1].escalation.vote.model == "large"
    summary = fleet.summary(fleet.submit_run(fleet.store(SUITE), [{"output": f"{n} beta=0.1"} for n in range(10)]))
    assert (summary["passed"], summary["escalated"]) == (10, 10)
    assert fleet.http.get("/health").json() == {"status": "ok"}
    assert cli("doctor", env=fleet.env).returncode == 0
    logs = {name: fleet.parts[name].log.read_text() for name in ("api", "control", "judge")}
    assert logs["control"].count("may use no channels") == 1
    assert "Traceback" not in "".join(logs.values())
    assert "sent on" not in logs["api"]


def untrusting(fleet, **settings):
    return {name: value for name, value in fleet.env.items() if name != "SSL_CERT_FILE"} | settings


def test_a_certificate_that_is_not_trusted_is_refused_by_doctor_and_by_workers(fleet):
    done = cli("doctor", env=untrusting(fleet))
    assert done.returncode == 4
    assert "CERTIFICATE_VERIFY_FAILED" in done.stdout
    worker = fleet.worker("commands", SSL_CERT_FILE="")
    eventually(lambda: "CERTIFICATE_VERIFY_FAILED" in worker.log.read_text())
    fleet.dismiss(worker)


@pytest.mark.parametrize(("host", "status"), [("127.0.0.1", 0), ("localhost", 4)])
def test_the_url_may_name_the_authority_and_the_host_must_be_the_certificates(fleet, host, status):
    url = fleet.settings["TIERGATE_REDIS_URL"].replace("127.0.0.1", host)
    url += f"?ssl_cert_reqs=CERT_REQUIRED&ssl_ca_certs={fleet.home}/redis.crt"
    assert cli("doctor", env=untrusting(fleet, TIERGATE_REDIS_URL=url)).returncode == status


def test_flower_reads_the_queues(fleet):
    port = parts.free_port()
    settings = {"TIERGATE_FLOWER_PASSWORD": "pw", "SSL_CERT_FILE": ""}
    settings["TIERGATE_REDIS_URL"] = f"{fleet.settings['TIERGATE_REDIS_URL']}?ssl_ca_certs={fleet.home}/redis.crt"
    flower = fleet.start("flower", "flower", f"--port={port}", ready=lambda: parts.listening(port), **settings)
    flower.wait_ready()
    answer = httpx.get(f"http://127.0.0.1:{port}/api/queues/length", auth=("tiergate", "pw"), timeout=60)
    assert answer.json() == {"active_queues": [{"name": "control", "messages": 0}]}
    fleet.dismiss(flower)


def direct(fleet, query=""):
    return f"postgresql+psycopg://tiergate:secret@127.0.0.1:{fleet.ports['postgres']}/postgres{query}"


@pytest.mark.parametrize("by_key", [False, True])
def test_the_urls_own_options_hold_and_nothing_is_compiled(fleet, by_key):
    db = Database(direct(fleet, "?options=-csearch_path%3Dmine"), by_key=by_key)
    assert tuple(db.run("SELECT current_setting('search_path') AS path, current_setting('jit')")[0]) == ("mine", "off")
    db.close()


def test_the_models_keep_no_connection_to_a_demoted_server(fleet):
    db = Database(direct(fleet), size=2)
    with db.atomically() as other:
        for connection in (other, db):
            connection.run("SET default_transaction_read_only = on")
    with pytest.raises(StoreUnavailable, match="read-only"):
        close_session(db, "token")
    with db.atomically() as other:
        assert [each.values("SHOW transaction_read_only") for each in (other, db)] == [["off"], ["off"]]
    db.close()


def test_a_demoted_server_is_an_outage_and_no_connection_to_it_is_kept(fleet):
    db, write = Database(direct(fleet), size=2), "DELETE FROM sessions"
    with db.atomically() as other:
        for connection in (other, db):
            connection.run("SET default_transaction_read_only = on")
    with pytest.raises(StoreUnavailable, match="read-only"):
        db.run(write)
    assert [db.run(write) for _ in range(2)] == [[], []]
    with pytest.raises(StoreUnavailable, match="read-only"), db.atomically() as demoted:
        demoted.run("SET TRANSACTION READ ONLY")
        troubles(demoted)  # What /health asks.
    with pytest.raises(StoreUnavailable, match="read-only"):
        Database(direct(fleet, "?options=-cdefault_transaction_read_only%3Don")).run("SELECT")
    db.close()
