import threading
import time
from email.utils import formatdate

import pytest

from tests.support.commands import cli
from tests.support.fleet import PATIENCE, Fleet, eventually
from tests.support.model_server import Answer, ScriptedModels, as_the_item_says
from tests.support.suites import panel, suite


@pytest.fixture(scope="module")
def fleet(tmp_path_factory):
    with Fleet(tmp_path_factory.mktemp("hosts"), TIERGATE_LEASE=2, TIERGATE_MODEL_WAIT=6) as fleet:
        fleet.worker("control")
        yield fleet


@pytest.fixture
def add_host(fleet):
    """A model server and its worker, returned once the worker has reported in."""
    added = []
    fleet.db.run("DELETE FROM cached_replies")

    def add(*models, options=(), openai=False, **env):
        server = ScriptedModels(*models)
        if openai:
            env |= {"TIERGATE_OPENAI_URL": f"{server.url}/v1", "TIERGATE_OPENAI_API_KEY": "sesame"}
        server.part = part = fleet.judge(server, *options, **env)
        server.offers = lambda: sorted(worker.models) if (worker := fleet.workers().get(part.name)) else []
        added.append(server)
        eventually(server.offers)
        return server

    yield add
    for server in added:
        fleet.dismiss(server.part)
    fleet.db.run("DELETE FROM workers WHERE role = 'judge'")


def items(count):
    return [{"output": f"item {n}"} for n in range(count)]


def hold(server):
    release = threading.Event()
    server.script = lambda call: release.wait(PATIENCE) and as_the_item_says(call)
    return release


def test_a_worker_started_in_mid_run_takes_work_and_a_backlog_is_no_failure(fleet, add_host):
    first = add_host("shared")
    release = hold(first)
    run = fleet.submit_run(fleet.store(suite(panel("shared"))), items(8))
    eventually(lambda: first.calls)
    time.sleep(7)  # Longer than the wait for an unserved model.
    second = add_host("shared")
    eventually(lambda: len(second.calls) == 7)
    release.set()
    assert (fleet.summary(run)["passed"], len(first.calls)) == (8, 1)


def test_a_worker_follows_its_servers_models_within_those_named(fleet, add_host):
    server = add_host("old", "unwanted", options=["--models", "old,New"], OLLAMA_NUM_PARALLEL="3")
    assert server.offers() == ["old"]
    server.models = {"new": "d", "unwanted": "d"}
    eventually(lambda: server.offers() == ["new"])
    all_three = threading.Barrier(3, timeout=PATIENCE)
    server.script = lambda call: (all_three.wait(), as_the_item_says(call))[1]
    assert fleet.summary(fleet.submit_run(fleet.store(suite(panel("new"))), items(3)))["passed"] == 3


def test_a_host_whose_server_is_down_takes_no_work_until_it_is_back(fleet, add_host):
    sick, healthy = add_host("shared"), add_host("shared")
    sick.stop()
    reference = fleet.store(suite(panel("shared")))
    assert (fleet.summary(fleet.submit_run(reference, items(10)))["passed"], len(healthy.calls)) == (10, 10)
    eventually(lambda: sick.offers() == [])
    assert "the model server does not answer" in cli("doctor", env=fleet.env).stdout
    healthy.stop()
    sick.start()
    assert fleet.client.evaluate(reference, {"output": "again"}).outcome == "pass"


def test_a_host_that_fails_every_call_stands_aside(fleet, add_host):
    sick, healthy = add_host("shared"), add_host("shared")
    sick.script = lambda call: Answer("out of memory", status=500)
    healthy.script = lambda call: Answer("Yes", {"Yes": 1}, delay=0.05)
    assert fleet.summary(fleet.submit_run(fleet.store(suite(panel("shared"))), items(30)))["passed"] == 30
    assert "keep failing" in eventually(lambda: fleet.workers()[sick.part.name].problem)


def test_an_unserved_model_goes_to_its_fallback_or_ends_inconclusive_by_name(fleet, add_host):
    add_host("spare")
    with_fallback = fleet.submit_run(
        fleet.store(suite(panel({"name": "j", "model": "absent", "fallback": "spare"}))), items(2)
    )
    job = fleet.client.submit(fleet.store(suite(panel({"name": "j", "model": "missing:7b"}))), {"output": "x"})
    summary = fleet.summary(with_fallback)
    assert (summary["passed"], summary["fallbacks"]) == (2, 2)
    verdict = fleet.client.wait(job, PATIENCE)
    assert verdict.outcome == "inconclusive"
    assert "no worker serves the model missing:7b" in verdict.reason
    assert fleet.redis.keys("model.*") == []


def test_sigterm_lets_a_worker_finish_its_step_and_take_no_other(fleet, add_host):
    server = add_host("draining")
    release = hold(server)
    run = fleet.submit_run(fleet.store(suite(panel("draining"))), items(2))
    eventually(lambda: server.calls)
    server.part.process.terminate()
    eventually(lambda: server.offers() == [])
    release.set()
    assert server.part.process.wait(PATIENCE) == 0
    eventually(lambda: fleet.summary(run, wait=0)["passed"] == 1)
    assert len(server.calls) == 1
    assert server.part.name not in fleet.workers()
    fleet.http.post(f"/v1/runs/{run}/cancel")


def test_doctor_flags_digests_that_differ(fleet, add_host):
    _, second = add_host("shared"), add_host("shared")
    assert cli("doctor", env=fleet.env).returncode == 0
    second.models = {"shared": "another"}
    eventually(lambda: fleet.workers()[second.part.name].models == {"shared": "another"})
    done = cli("doctor", env=fleet.env)
    assert done.returncode == 1
    assert "the digests of shared differ" in done.stdout
    assert "shared another" in cli("workers", env=fleet.env | {"TIERGATE_DATABASE_URL": ""}).stdout


def test_an_openai_server_is_scored_by_probabilities_and_its_retry_after_is_honoured(fleet, add_host):
    server = add_host("Org/Hosted", openai=True)
    document = suite(panel({"name": "j", "model": "org/hosted"}))
    server.play(
        Answer("slow down", status=429, headers={"Retry-After": "2"}),
        Answer("slow down", status=429, headers={"Retry-After": formatdate(time.time(), usegmt=True)}),
    )
    vote = fleet.evaluate(document, output="Org/Hosted=0.8").tiers[0].votes[0]
    assert (vote.method, vote.scores, vote.tokens) == ("logprobs", {"sound": 0.8}, 100)
    first, second, _ = server.calls
    assert second.started - first.ended >= 2
    assert (first.headers["Authorization"], first.body["model"], first.body["max_tokens"]) == (
        "Bearer sesame",
        "Org/Hosted",
        1,
    )

    server.script = lambda call: (
        Answer("logprobs are not supported", status=400) if "logprobs" in call.body else as_the_item_says(call)
    )
    assert fleet.evaluate(document, output="other").tiers[0].votes[0].method == "self_reported"

    server.script = lambda call: Answer("the key sesame is wrong", status=401)
    assert fleet.evaluate(document, output="third").reason.endswith("it refuses TIERGATE_OPENAI_API_KEY")
