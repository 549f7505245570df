import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import tiergate
from tests.support.apps import HttpApp
from tests.support.fleet import eventually
from tests.support.suites import GATE, panel, suite
from tiergate import _observing
from tiergate_console.stack.parts import free_port
from tiergate_store.jobs.submission import MOST_AHEAD

SUITE = suite(GATE)


@pytest.fixture
def mine(fleet, request):
    tenant = fleet.tenant(name := request.node.name[-50:])
    tenant.ids = lambda: sorted(fleet.db.values("SELECT item_id FROM jobs WHERE owner = %(name)s", {"name": name}))
    return tenant


def test_items_from_many_threads_each_get_one_verdict_as_they_were_when_observed(mine):
    def observe(n):
        mine.client.observe(SUITE, item := {"id": f"{n:03}", "output": "x"}, tags={"odd": n % 2})
        item["output"] = ""

    with ThreadPoolExecutor(8) as threads:
        list(threads.map(observe, range(60)))
    assert mine.client.flush(60) is True
    assert mine.client.observed == tiergate.Observed(60, 0, 0, None)
    eventually(lambda: [row["passed"] for row in mine.http.get("/v1/summary?by=odd").json()["items"]] == [30, 30])
    assert mine.ids() == [f"{n:03}" for n in range(60)]


def test_a_bad_item_or_suite_is_dropped_and_counted_and_costs_no_other(mine):
    client = mine.client
    for item in ({"id": "a"}, {"label": 5}, {"id": "b"}, {"x": "\ud800"}, {"x": object()}, None, {"id": "c"}):
        client.observe(SUITE, item)
    client.observe(SUITE, {}, tags={"a:b": 1})
    client.observe(SUITE, {"id": "d"}, tags={"long": "x" * 300})
    client.observe(SUITE, {}, sample="0.5")
    for bad in ({"name": "no tiers"}, None, "no such suite"):
        client.observe(bad, {})
    assert client.flush(60) is True
    assert client.observed.dropped == 9
    assert (client.observed.sent, mine.ids()) == (4, ["a", "b", "c", "d"])
    assert 'no suite is named "no such suite"' in client.observed.last_error


def test_sampling_keeps_a_querys_stages_together_and_the_switch_turns_it_off(mine, monkeypatch):
    async def second_stage():
        async with tiergate.AsyncClient(mine.url, mine.key) as client:
            for n in range(100):
                done = client.observe(SUITE, {"id": n}, 0.2, correlation_id=f"query-{n}")
                await (asyncio.create_task(done) if n % 2 else done)

    for n in range(100):
        mine.client.observe(SUITE, {"id": n}, 0.2, correlation_id=f"query-{n}")
        mine.client.observe(SUITE, {"id": "never"}, 0)
    asyncio.run(second_stage())
    monkeypatch.setenv("TIERGATE_ENABLED", "false")
    mine.client.observe(SUITE, {"id": "off"})
    mine.client.close()
    ids = mine.ids()
    assert ids[::2] == ids[1::2]
    assert 10 < len(ids) / 2 < 30
    assert mine.client.observed.dropped == 0


def test_in_an_outage_the_buffer_is_bounded_and_a_batch_is_sent_again_under_its_key(monkeypatch):
    monkeypatch.setattr(_observing, "MOST_ITEMS", 5)
    status = 503
    with HttpApp(lambda *_: (status, {}, {})) as service, tiergate.Client(service.url, "key") as client:
        for n in range(8):
            client.observe("plan", {"id": n})
        eventually(lambda: service.requests)
        assert client.flush(0) is False
        assert client.observed.waiting == 5
        assert client.observed.dropped == 3
        status = 202
        assert client.flush(60) is True
        assert client.observed.sent == 5
    keys = [headers["Idempotency-Key"] for _, headers in service.requests]
    assert keys[0] == keys[1]


def test_a_batch_that_is_sent_again_adds_nothing_and_does_not_hold_back_a_gate(mine, fleet):
    body = {
        "suite": mine.store(suite(panel("nobody"))),
        "jobs": [{"item": {"id": "o", "output": "x"}}] * (MOST_AHEAD + 20),
    }
    first, again = (
        mine.http.post("/v1/jobs/batch", json=body, headers={"Idempotency-Key": "k"}).json()["ids"] for _ in range(2)
    )
    gate = mine.client.submit(body["suite"], {"id": "gate", "output": "x"})
    assert fleet.count("steps WHERE job_id = %(id)s AND line IS NOT NULL", id=gate.id) == 0
    assert (first, len(mine.ids())) == (again, MOST_AHEAD + 21)
    fleet.db.run("DELETE FROM jobs WHERE id = ANY(%(ids)s)", {"ids": [*first, gate.id]})


FORKS = """
import multiprocessing, os, sys, tiergate
client, suite = tiergate.Client(), sys.argv[1]
client.observe(suite, {"id": "before"})
child = multiprocessing.get_context("fork").Process(target=client.observe, args=(suite, {"id": "process"}))
child.start()
child.join()
if pid := os.fork():
    os.waitpid(pid, 0)
client.observe(suite, {"id": "parent" if pid else "child"})
"""


def test_each_process_sends_its_own_items_once_when_it_ends(mine, fleet):
    argv, env = [sys.executable, "-c", FORKS, mine.store(SUITE)], fleet.env | {"TIERGATE_API_KEY": mine.key}
    subprocess.run(argv, env=env, check=True, timeout=90)
    assert mine.ids() == ["before", "child", "parent", "process"]
    down = subprocess.run(
        argv, env=env | {"TIERGATE_URL": f"http://127.0.0.1:{free_port()}"}, capture_output=True, text=True, timeout=90
    )
    assert (down.returncode, down.stderr.count("not sent before the process ended")) == (0, 3)
