"""With no reconciler, only Celery's own chains and chords can bring a job to its verdict."""

import base64
import json
import threading

import pytest

from tests.support import faults
from tests.support.fleet import PATIENCE, Fleet, eventually
from tests.support.model_server import Answer, ScriptedModels, as_the_item_says
from tests.support.suites import GATE, panel, suite
from tiergate_worker.broker.celery_app import celery_app

LAST = GATE | {"name": "last"}
SENIOR = {"judge": {"name": "senior", "model": "large"}}
SPARED = {"name": "spared", "model": "alpha", "fallback": "spare"}


@pytest.fixture(scope="module")
def _server():
    return ScriptedModels("alpha", "beta", "spare", "large")


@pytest.fixture
def server(_server):
    _server.reset()
    return _server


@pytest.fixture(scope="module")
def fleet(tmp_path_factory, _server):
    with Fleet(tmp_path_factory.mktemp("canvas"), reconciler=False) as fleet:
        fleet.worker("control")
        fleet.judge(_server, "--concurrency=3")
        yield fleet


def statuses(verdict):
    return [tier.status for tier in verdict.tiers]


def test_the_first_message_carries_every_later_tier_and_nothing_restores_it(fleet):
    command = {"name": "build", "kind": "command", "run": ["true"]}
    reference = fleet.store(suite(command, GATE, panel("alpha"), LAST, repo="unused", sandbox=False))
    job = fleet.client.submit(reference, {"diff": ""})
    arguments, _, canvas = json.loads(base64.b64decode(json.loads(fleet.redis.lpop("commands"))["body"]))
    assert arguments == [job.id, "build"]
    assert [link["args"][1] for link in reversed(canvas["chain"])] == ["gate", "panel", "last"]
    assert fleet.count("pg_locks WHERE locktype = 'advisory'") == 0, "a reconciler is running"
    fleet.client.cancel(job)


def test_a_chain_runs_on_through_two_panels(fleet, server):
    second = panel("beta", {"name": "earlier", "recorded": "earlier"}, name="second")
    verdict = fleet.evaluate(suite(GATE, panel("alpha", "beta"), second, LAST), output="two panels", earlier=1)
    assert statuses(verdict) == ["passed"] * 4


def test_a_chain_runs_on_past_a_skipped_panel_and_a_failed_optional_tier(fleet):
    skipped = panel("alpha") | {"dimensions": {"sound": {"when": "absent"}}}
    optional = GATE | {"required": False, "checks": [{"use": "not_empty", "field": "absent"}]}
    verdict = fleet.evaluate(suite(skipped, optional, LAST | {"weight": 1}), output="x")
    assert statuses(verdict) == ["skipped", "failed", "passed"]


def test_a_chain_runs_on_after_an_escalation(fleet, server):
    verdict = fleet.evaluate(suite(panel("alpha", "beta", escalation=SENIOR), LAST), output="alpha=0.1")
    assert (statuses(verdict), verdict.tiers[0].escalation.trigger) == (["passed"] * 2, "disagreement")


@pytest.mark.parametrize("slow", ["beta", "spare"])
def test_the_callback_waits_for_a_fallback_and_for_the_other_members(fleet, server, slow):
    def script(call):
        if call.model == slow:
            eventually(lambda: fleet.count("steps WHERE waiting = 1"))
        return Answer("no", status=400) if call.model == "alpha" else as_the_item_says(call)

    server.script = script
    verdict = fleet.evaluate(suite(panel(SPARED, "beta"), LAST), output=f"after {slow}")
    assert (statuses(verdict), [vote.model for vote in verdict.tiers[0].votes]) == (["passed"] * 2, ["spare", "beta"])


def test_each_step_is_one_task_whose_parent_is_the_step_before(fleet, server):
    app, received, listening = celery_app(fleet.settings["TIERGATE_REDIS_URL"]), [], threading.Event()
    receiver = app.events.Receiver(app.connection(), handlers={"task-received": received.append})
    receiver.on_consume_ready = lambda *_, **__: listening.set()
    (thread := threading.Thread(target=receiver.capture, kwargs={"wakeup": False}, daemon=True)).start()
    listening.wait(PATIENCE)
    job_id = fleet.evaluate(suite(GATE, panel("alpha"), LAST), output="traced").job_id

    def tasks():
        return {event["uuid"]: event for event in list(received) if job_id in event["args"]}

    eventually(lambda: len(tasks()) >= 5)
    receiver.should_stop = True
    thread.join()
    names = {task_id: event["args"].partition(" | ")[0] for task_id, event in tasks().items()}
    assert {names[task_id]: names.get(event["parent_id"]) for task_id, event in tasks().items()} == {
        "gate": None,
        "panel": "gate",
        "panel: alpha": "panel",
        "panel (votes)": "panel: alpha",
        "last": "panel (votes)",
    }


def test_a_finished_chord_leaves_no_key_in_redis(fleet, server):
    fleet.evaluate(suite(panel("alpha", "beta", escalation=SENIOR), LAST), output="alpha=0.1 once more")
    assert fleet.redis.keys("celery-*") == []


def test_workers_publish_again_after_redis_has_restarted(fleet, server):
    faults.kill(fleet, "redis")
    eventually(lambda: sum(client["cmd"] == "brpop" for client in fleet.redis.client_list()) == 2)
    assert statuses(fleet.evaluate(suite(GATE, panel("alpha", "beta"), LAST), output="cut")) == ["passed"] * 3
