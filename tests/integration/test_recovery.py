"""Each fault strikes while a job's first vote is on record and its second is being cast."""

import threading
import time
from collections import Counter

import pytest

from tests.support import faults
from tests.support.fleet import PATIENCE, Fleet, eventually
from tests.support.model_server import ScriptedModels, as_the_item_says, opinion
from tests.support.suites import GATE, panel, suite

LEASE = 3
JUDGES = [{"name": name, "model": "alpha", "role": f"You are {name}."} for name in ("first", "second")]
SUITE = suite(GATE, panel(*JUDGES), GATE | {"name": "last"})


@pytest.fixture(scope="module")
def server():
    return ScriptedModels("alpha")


@pytest.fixture(scope="module")
def fleet(tmp_path_factory, server):
    with Fleet(tmp_path_factory.mktemp("recovery"), TIERGATE_LEASE=LEASE) as fleet:
        fleet.worker("control")
        fleet.judge(server, name="judge")
        yield fleet


class Midway:
    def __init__(self, fleet, server):
        self.fleet, self.server, self.release = fleet, server, threading.Event()
        server.reset()
        fleet.db.run("DELETE FROM cached_replies")
        server.script = self._hold_the_second_call
        items = [{"output": f"item {n} alpha={n % 2}"} for n in range(6)]
        self.run = fleet.submit_run(fleet.store(SUITE), items)
        eventually(lambda: len(server.calls) == 2)

    def _hold_the_second_call(self, call):
        if len(self.server.calls) == 2:
            self.release.wait(PATIENCE)
        return as_the_item_says(call)

    def finish(self):
        """The number of calls that were made twice, after checking that every job has its right verdict."""
        self.release.set()
        eventually(lambda: self.fleet.count("steps") == 0)
        summary = self.fleet.summary(self.run)
        assert (summary["passed"], summary["failed"], summary["done"]) == (3, 3, 6)
        asked = Counter(call.prompt for call in self.server.calls)
        assert asked[self.server.calls[0].prompt] == 1, "a finished vote was paid for again"
        return sum(asked.values()) - 12


@pytest.fixture
def midway(fleet, server):
    midway = Midway(fleet, server)
    yield midway
    midway.release.set()


def test_a_killed_judge_worker_repeats_only_the_call_that_it_was_making(fleet, midway):
    faults.kill(fleet, "judge")
    assert midway.finish() == 1


@pytest.mark.parametrize("part", ["control", "api", "redis"])
def test_killing_another_part_repeats_no_call(fleet, midway, part):
    faults.kill(fleet, part, pause=0.5)
    assert midway.finish() == 0


def test_a_vote_cast_while_redis_is_down_is_kept(fleet, midway):
    fleet.parts["redis"].kill()
    before = fleet.count("votes")
    midway.release.set()
    eventually(lambda: fleet.count("votes") > before)
    fleet.parts["redis"].start()
    assert midway.finish() == 0
    assert fleet.parts["judge"].alive and fleet.parts["control"].alive


def test_a_vote_cast_while_postgres_is_down_for_longer_than_a_lease_is_kept(fleet, midway):
    threading.Timer(1, midway.release.set).start()
    faults.kill(fleet, "postgres", pause=LEASE + 1)
    assert midway.finish() == 0


def test_a_job_is_accepted_while_redis_is_down(fleet):
    reference = fleet.store(suite(GATE))
    fleet.parts["redis"].kill()
    job = fleet.client.submit(reference, {"output": "x"})
    fleet.parts["redis"].start()
    assert fleet.client.wait(job, PATIENCE).outcome == "pass"


def test_duplicate_messages_change_nothing(fleet, midway):
    eventually(lambda: fleet.count("steps WHERE kind = 'judges'") == 6 and fleet.redis.llen("model.alpha|6") >= 2)
    assert faults.duplicate_messages(fleet) >= 3
    assert midway.finish() == 0


def test_a_frozen_worker_that_wakes_cannot_overwrite_its_successor(fleet, server, midway):
    def until_another_has_done_it():
        other = fleet.judge(server)
        eventually(lambda: fleet.count("steps") == 0)
        fleet.dismiss(other)

    faults.freeze(fleet, "judge", until_another_has_done_it)
    record = fleet.db.run("SELECT body::text FROM votes ORDER BY job_id, judge")
    assert midway.finish() == 1
    # Its one slot takes this job only after its late write.
    server.script = lambda call: opinion(call, 1)
    later = fleet.evaluate(SUITE, output="later").job_id
    sql = "SELECT body::text FROM votes WHERE job_id <> %(later)s ORDER BY job_id, judge"
    assert fleet.db.run(sql, {"later": later}) == record


def test_a_healthy_step_that_outlasts_many_leases_is_started_once(fleet, midway):
    time.sleep(3 * LEASE)
    assert fleet.count("steps WHERE attempts > 1") == 0
    assert midway.finish() == 0


def test_a_job_that_kills_its_worker_each_time_ends_inconclusive_and_alone(fleet, tmp_path):
    (tmp_path / "poison.py").write_text(faults.POISON)
    checks = [{"use": "harmless"}]
    reference = fleet.store(suite(GATE | {"checks": checks}, plugins=[f"{tmp_path}/poison"]))
    run = fleet.submit_run(reference, [{"poison": n == 1} for n in range(4)])
    eventually(lambda: not faults.revive_dead_workers(fleet) and fleet.count("steps") == 0)
    verdicts = [job["verdict"] for job in fleet.http.get(f"/v1/runs/{run}/jobs").json()["items"]]
    assert [verdict["outcome"] for verdict in verdicts] == ["pass", "inconclusive", "pass", "pass"]
    assert "gave up after 5 attempts" in verdicts[1]["reason"]


def test_a_second_api_takes_over_reconciling(fleet, midway):
    fleet.api("replica")
    fleet.parts["api"].kill()
    faults.kill(fleet, "redis")
    midway.release.set()
    eventually(lambda: fleet.count("steps") == 0)
    fleet.dismiss(fleet.parts["replica"])
    fleet.parts["api"].start()
    fleet.parts["api"].wait_ready()
    assert midway.finish() == 0
