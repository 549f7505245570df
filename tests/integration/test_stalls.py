"""Connections that fall silent, a full Redis and a failover, each in the middle of a run."""

import threading

import pytest

from tests.support import faults
from tests.support.commands import cli
from tests.support.fleet import PATIENCE, Fleet, eventually
from tests.support.model_server import ScriptedModels, as_the_item_says
from tests.support.proxy import proxied
from tests.support.suites import GATE, panel, suite
from tiergate_store.db import connections
from tiergate_store.db.database import Database, StoreUnavailable

SUITE = suite(GATE, panel("alpha"), GATE | {"name": "last"})


@pytest.fixture(scope="module")
def server():
    return ScriptedModels("alpha")


@pytest.fixture(scope="module")
def fleet(tmp_path_factory, server):
    with Fleet(tmp_path_factory.mktemp("stalls"), front=proxied, TIERGATE_LEASE=3) as fleet:
        fleet.worker("control")
        fleet.judge(server, "--concurrency=8", name="judge")
        yield fleet


@pytest.fixture
def finish(fleet, server, request):
    """Starts a run whose calls wait. Gives a function that lets them go, and sees the same processes finish it."""
    release, pids = threading.Event(), {name: fleet.parts[name].process.pid for name in ("api", "control", "judge")}
    server.reset()
    server.script = lambda call: release.wait(PATIENCE) and as_the_item_says(call)
    items = [{"output": f"{request.node.name} {n} alpha={n % 2}"} for n in range(30)]
    run = fleet.submit_run(fleet.store(SUITE), items)
    eventually(lambda: len(server.calls) == 8)

    def finish():
        release.set()
        eventually(lambda: fleet.count("steps") == 0)
        summary = fleet.summary(run)
        assert (summary["passed"], summary["failed"]) == (15, 15)
        assert {name: fleet.parts[name].process.pid for name in pids if fleet.parts[name].alive} == pids

    finish.release = release.set
    yield finish
    release.set()


def test_stalled_connections_to_postgres_are_replaced(fleet, finish):
    fleet.proxies["postgres"].stall()
    finish()
    assert "the connection has stalled" in fleet.parts["judge"].log.read_text()
    # Only a working listener ends this wait before the client gives up.
    job = fleet.client.submit(fleet.store(SUITE), {"output": "after the stall"})
    assert fleet.http.get(f"/v1/jobs/{job.id}?wait=300").json()["status"] == "done"


def test_stalled_connections_to_redis_are_replaced(fleet, finish):
    fleet.proxies["redis"].stall()
    finish()


def test_work_goes_on_once_a_full_redis_has_room_and_meanwhile_doctor_says_why_not(fleet, finish):
    with faults.full_redis(fleet):
        finish.release()
        eventually(lambda: "could not count a chord's member" in fleet.parts["judge"].log.read_text())
        assert "maxmemory" in eventually(lambda: fleet.http.get("/health").json().get("warning"))
        done = cli("doctor", env=fleet.env)
        assert done.returncode == 4
        assert "maxmemory" in done.stdout
        job = fleet.client.submit(fleet.store(suite(GATE)), {"output": "x"})
    finish()
    assert fleet.client.wait(job).outcome == "pass"


def test_work_goes_on_after_a_redis_failover(fleet, finish):
    faults.fail_over_redis(fleet)
    finish()


def test_a_worker_that_redis_keeps_out_says_so_and_comes_back(fleet):
    fleet.redis.execute_command("ACL", "SETUSER", "default", "-brpop")
    try:
        assert "no work from Redis" in eventually(lambda: fleet.workers()["control"].problem)
    finally:
        fleet.redis.execute_command("ACL", "SETUSER", "default", "+brpop")
    assert fleet.evaluate(SUITE, output="let in again").outcome == "pass"
    eventually(lambda: not fleet.workers()["control"].problem)


def test_a_judge_worker_holds_two_connections_whatever_its_slots(fleet, finish):
    finish()
    assert 1 <= fleet.connections("judge") <= 2


def test_sigterm_ends_a_worker_whose_connections_stall_under_its_steps(fleet, finish):
    fleet.proxies["postgres"].stall()
    (worker := fleet.parts["judge"]).process.terminate()
    finish.release()
    eventually(lambda: not worker.alive)
    worker.start()
    eventually(lambda: fleet.count("steps") == 0)


def test_a_slow_statement_is_waited_for_and_a_stalled_one_gives_up_its_locks(fleet, monkeypatch):
    monkeypatch.setattr(connections, "SILENCE", 0.2)
    db = Database(fleet.settings["TIERGATE_DATABASE_URL"], size=1)
    assert db.values("SELECT 1 FROM pg_advisory_lock(7), pg_sleep(1)") == [1]
    fleet.proxies["postgres"].stall()
    with pytest.raises(StoreUnavailable, match="stalled"):
        db.run("SELECT")
    eventually(lambda: db.values("SELECT pg_try_advisory_lock(7)")[0])
    db.close()
