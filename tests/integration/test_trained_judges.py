"""Training with the real encoders, and serving the result on real workers."""

import json
import subprocess
from base64 import b64encode
from contextlib import closing
from functools import partial

import numpy as np
import psutil
import pytest

import tiergate
from tests.support.commands import cli
from tests.support.fleet import Fleet, eventually
from tests.support.model_server import ScriptedModels, opinion
from tests.support.pages import signed_in
from tests.support.specialists import runtime_environment, runtime_settings
from tests.support.suites import panel, suite
from tests.support.training import PHRASES, replies
from tiergate_console.stack import parts
from tiergate_console.training import fit
from tiergate_console.training.encoding import Encoders
from tiergate_inference.encoders.catalog import EMBEDDER
from tiergate_inference.encoders.files import model_folder
from tiergate_inference.encoders.process import Runtime
from tiergate_inference.trained.file import GROUPS, ITEMS, TUNED, VOCABULARY, JudgeFile
from tiergate_inference.trained.judge import chance_from
from tiergate_inference.trained.views import Views
from tiergate_store.trained.files import file_of

ROWS = replies(300)
KIND, RUDE = "The bell costs $3. Thank you for your patience.", "The bell costs $3. Stop wasting my time."


@pytest.fixture(scope="module")
def server():
    server = ScriptedModels("large")
    server.script = lambda call: opinion(call, 0.05 if any(each in call.prompt for each in PHRASES["rude"]) else 0.95)
    return server


@pytest.fixture(scope="module")
def fleet(tmp_path_factory, server):
    model_folder(EMBEDDER)
    with Fleet(tmp_path_factory.mktemp("trained"), TIERGATE_LEASE=5) as fleet:
        fleet.worker("control")
        fleet.judge(server)
        fleet.worker("specialists", "--models=trained:", **runtime_environment())
        yield fleet


@pytest.fixture(scope="module")
def shop(fleet):
    return fleet.tenant("shop", "lead")


def command(caller, *words):
    env = caller.env | runtime_environment() | {"TIERGATE_API_KEY": caller.key}
    return cli(*words, env=env, cwd=caller.home)


def saved(caller, name, content):
    lines = content if isinstance(content, list) else [content]
    (caller.home / name).write_text("\n".join(map(json.dumps, lines)))
    return name


def using(model, name="tone", **tier):
    return suite(panel({"name": "own", "model": model, "method": "classifier"}, pass_threshold=0.5, **tier), name=name)


@pytest.fixture(scope="module")
def model(shop):
    """It learns from the large judge, whose verdicts stand in for the wrong labels that the file has."""
    large = saved(shop, "large.yaml", suite(panel("large"), critique="failing"))
    items = saved(shop, "first.jsonl", [row | {"label": 1} for row in ROWS[:140]])
    done = command(shop, "train", items, "--name=tone", "--against", large, "--format=json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)["model"]


def test_a_running_worker_serves_it_at_once_and_its_votes_are_cached(shop, model, server):
    assert not any(call.asks_for for call in server.calls)
    verdicts = [shop.evaluate(using(model), output=text) for text in (KIND, RUDE, RUDE)]
    assert [each.outcome for each in verdicts] == ["pass", "fail", "fail"]
    votes = [each.tiers[0].votes[0] for each in verdicts]
    assert [(vote.model, vote.method, vote.cached) for vote in votes[1:]] == [(model, "classifier", c) for c in (0, 1)]
    assert votes[1].confidence == pytest.approx(1 - votes[1].scores["sound"])
    assert '"output", which is missing or blank' in shop.evaluate(using(model), input="Hello").reason


def test_calibration_promises_only_from_items_that_are_new_to_it(shop, model):
    both = saved(shop, "both.yaml", using(model, escalation={"judge": {"name": "senior", "model": "large"}}))
    calibrate = partial(command, shop, "calibrate", both, "--against=escalation", "--target=0.95", "--out=fitted.yaml")
    seen = calibrate("first.jsonl")
    assert seen.returncode == 3
    assert f"{model} was trained on 140 of these 140 items" in seen.stderr
    assert not (shop.home / "fitted.yaml").exists()
    mixed = calibrate(saved(shop, "all.jsonl", ROWS))
    assert mixed.returncode == 0, mixed.stdout + mixed.stderr
    assert mixed.stdout.startswith("160 items")
    verdict = shop.client.evaluate(shop.home / "fitted.yaml", {"output": RUDE})
    assert (verdict.outcome, verdict.tiers[0].escalation) == ("fail", None)


def test_another_team_can_use_it_only_through_an_admins_suite(fleet, shop, model):
    other, reference = fleet.tenant("other", "lead"), shop.store(using(model, "private"))
    assert other.http.get("/v1/models").json()["items"] == []
    for method, path in (("GET", "tone/file"), ("DELETE", "tone")):
        assert other.http.request(method, f"/v1/models/{path}").status_code == 404
    assert other.http.get("/v1/models?team=shop").status_code == 403
    with pytest.raises(tiergate.Refused, match="your team has no trained:tone"):
        other.store(using(model))
    with pytest.raises(tiergate.Refused, match="private"):
        other.client.evaluate(reference, {"output": KIND})
    only_run = fleet.store(using(model, "shared"))
    assert other.client.evaluate(only_run, {"output": KIND}).outcome == "inconclusive"
    fleet.http.put("/v1/suites/shared", json=using(model, "shared"))
    assert other.client.evaluate("shared", {"output": KIND}).outcome == "pass"
    assert "shared" in command(other, "suites", "list").stdout
    assert 'did you mean "shop"' in fleet.http.get("/v1/models?team=shopp").json()["detail"]


def test_export_import_and_remove(fleet, shop, model):
    assert command(shop, "models", "export", "tone", "tone.safetensors").returncode == 0
    copy = command(fleet, "models", "import", "tone.safetensors", "--name=copy", "--team=shop").stdout.strip()
    assert copy == model.replace("tone", "copy")
    assert copy in command(shop, "models", "list").stdout
    fleet.http.put("/v1/suites/copied", json=using(copy, "copied"))
    assert shop.client.evaluate("copied", {"output": KIND}).outcome == "pass"
    assert 'the suite "copied" uses' in command(shop, "models", "remove", "copy", "--force").stderr
    assert "exists already" in command(shop, "models", "export", "tone", "first.jsonl").stderr
    assert command(fleet, "models", "remove", copy, "--force").returncode == 0
    assert shop.client.evaluate("copied", {"output": KIND}).outcome == "inconclusive"
    refused = command(shop, "models", "import", "first.jsonl")
    assert (refused.returncode, refused.stderr[:26]) == (2, "first.jsonl: it is damaged")


def test_it_learns_from_the_labels_of_the_stored_jobs_that_the_filters_pick(fleet):
    team, rows = fleet.tenant("labellers"), [row | {"input": "Well?"} for row in ROWS[:130]]
    gate = suite({"name": "gate", "kind": "checks", "checks": [{"use": "not_empty", "field": "output"}]}, name="live")
    run = team.submit_run(team.store(gate), [row | {"label": None} for row in rows])
    for job, row in zip(team.http.get(f"/v1/runs/{run}/jobs?limit=120").json()["items"], rows, strict=False):
        team.client.label(job["id"], row["label"])
    assert "no item has a label" in command(team, "train", "--name=live", "--suite=another").stderr
    done = command(team, "train", "--name=live", "--reads", "output", "input", "--suite=live", "--since=1d")
    assert done.stdout.startswith("120 items with the labels of stored jobs"), done.stderr
    (stored,) = team.http.get("/v1/models").json()["items"]
    assert (stored["reads"], stored["model"] in done.stdout) == (["input", "output"], True)
    assert f"{stored['model']} learnt from these items" in command(fleet, "erase", "--team=labellers", "--yes").stdout


def test_nothing_is_stored_by_a_killed_training_or_for_a_judge_without_skill(fleet):
    team = fleet.tenant("unlucky")
    items = saved(team, "noise.jsonl", [row | {"label": at % 2} for at, row in enumerate(ROWS[:30])])
    env = team.env | runtime_environment() | {"TIERGATE_API_KEY": team.key}
    with subprocess.Popen(
        parts.tiergate("train", saved(team, "good.jsonl", ROWS), "--name=cut"), env=env, cwd=team.home
    ) as training:
        (runtime,) = eventually(psutil.Process(training.pid).children)
        training.kill()
    eventually(lambda: not runtime.is_running() or runtime.status() == psutil.STATUS_ZOMBIE)
    done = command(team, "train", items, "--name=noise", "--format=json")
    assert (done.returncode, json.loads(done.stdout)["model"]) == (3, None)
    assert "Nothing was stored" in done.stderr
    assert team.http.get("/v1/models").json()["items"] == []


def test_review_offers_first_what_the_panel_was_least_sure_of(fleet):
    document = suite(panel({"name": "own", "recorded": "vote"}), name="doubts")
    votes = [{"scores": {"sound": 1}, "confidence": sure} for sure in (0.8, 0.55, 0.99, 0.9)]
    jobs = [fleet.evaluate(document, output="Hello", vote=vote).job_id for vote in votes]
    with closing(signed_in(fleet, fleet.key)) as browser:
        for job in (jobs[1], jobs[0], jobs[3]):
            assert f"job={job}" in browser.get("/review?suite=doubts&order=doubt").text
            fleet.client.label(job, 1)
        assert "No unlabelled job was in doubt" in browser.get("/review?suite=doubts&order=doubt").text


def test_a_later_worker_with_an_empty_home_serves_a_fine_tuned_judge_as_it_was_trained(fleet, shop, model, tmp_path):
    texts, labels = [RUDE, KIND] * 2, np.array([False, True] * 2)
    encoders = Encoders(Runtime(runtime_settings()), views := [Views([text]) for text in texts])
    encoders.embed()
    plain, (tuned, changes) = encoders.infer(""), encoders.tune("", labels, np.ones(len(views), dtype=bool))
    assert np.abs(tuned - plain).max() > 0.02
    line, earlier = fit.fit_view(tuned, labels), JudgeFile.read(file_of(fleet.db, model[-16:]))
    tensors = {name: earlier.tensors[name] for name in (ITEMS, GROUPS, VOCABULARY)}
    tensors |= {"inference": line.weights.astype(np.float32)} | {TUNED + name: each for name, each in changes.items()}
    manifest = earlier.manifest.model_copy(update={"encoders": encoders.digests(2), "intercept": line.intercept})
    body = {"name": "tuned", "file": b64encode(JudgeFile(manifest, tensors).write()).decode()}
    stored = shop.http.post("/v1/models", json=body).json()["model"]

    fleet.dismiss(fleet.parts["specialists"])
    fleet.worker("specialists", f"--models={model}", TIERGATE_HOME=str(tmp_path), **runtime_environment())
    assert shop.evaluate(using(model), output=f"Hello. {RUDE}").outcome == "fail"
    expected = chance_from(line.odds(tuned[0]), 140)
    assert shop.evaluate(using(stored), output=RUDE).score == pytest.approx(expected, abs=0.005)
