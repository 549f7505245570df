import json
from itertools import groupby

import yaml

from tests.support.commands import cli
from tests.support.fleet import eventually
from tests.support.model_server import Answer, ScriptedModels, as_the_item_says
from tests.support.suites import RUBRICS, panel, suite

JUDGE = {"name": "j", "model": "alpha", "cost": 1, "cost_per_token": 0.01}
BOTH = panel(JUDGE, dimensions=["sound", "clear"])


def test_a_repeated_job_makes_no_call_and_costs_nothing(fleet, alpha, beta):
    document = suite(
        panel(JUDGE, "beta", escalation={"judge": {"name": "senior", "model": "large"}}), critique="always"
    )
    first = fleet.evaluate(document, output="alpha=0.2 large=0.85")
    calls = len(alpha.calls + beta.calls)
    again = fleet.evaluate(document, output="alpha=0.2 large=0.85")
    assert (calls, len(alpha.calls + beta.calls), first.total_cost, again.total_cost) == (5, 5, 3, 0)
    votes = [[*verdict.tiers[0].votes, verdict.tiers[0].escalation.vote] for verdict in (first, again)]
    assert [[vote.cached for vote in each] for each in votes] == [[False] * 3, [True] * 3]
    said = [[(vote.scores, vote.confidence, vote.findings) for vote in each] for each in votes]
    assert (said[0], again.score) == (said[1], 0.85)


def test_changing_one_rubric_redoes_only_that_dimension(fleet, alpha):
    fleet.evaluate(suite(BOTH), output="x")
    changed = RUBRICS | {"sound": {"reads": ["output"], "criterion": "Is it reworded?"}}
    vote = fleet.evaluate(suite(BOTH, rubrics=changed), output="x").tiers[0].votes[0]
    assert ["reworded" in call.prompt for call in alpha.calls] == [False, False, True]
    assert vote.cached is False
    assert vote.tokens == 100


def test_another_model_digest_or_option_shares_no_entry(fleet, alpha, beta):
    for judge in ("alpha", "beta", JUDGE | {"options": {"seed": 2}}):
        fleet.evaluate(suite(panel(judge)), output="x")
    alpha.models["alpha"] = "retrained"
    eventually(lambda: any(worker.models == alpha.models for worker in fleet.workers().values()))
    fleet.evaluate(suite(panel("alpha")), output="x")
    alpha.models["alpha"] = "digest-of-alpha"
    eventually(lambda: any(worker.models == alpha.models for worker in fleet.workers().values()))
    assert (len(alpha.calls), len(beta.calls)) == (3, 1)


def test_errors_are_never_cached(fleet, alpha):
    alpha.play(*[Answer("Hmm", {"Hmm": 1})] * 2)
    assert [fleet.evaluate(suite(panel("alpha")), output="x").outcome for _ in range(2)] == ["inconclusive", "pass"]


def test_no_cache_neither_reads_nor_fills_it(fleet, alpha, tmp_path):
    (tmp_path / "suite.yaml").write_text(yaml.safe_dump(suite(panel("alpha"))))
    (tmp_path / "items.jsonl").write_text('{"output": "x"}')
    for options in (["--no-cache"], [], ["--no-cache"]):
        done = cli("run", "suite.yaml", "items.jsonl", "--format=jsonl", *options, env=fleet.env, cwd=tmp_path)
        assert json.loads(done.stdout)["tiers"][0]["votes"][0]["cached"] is False
    assert len(alpha.calls) == 3


def test_with_many_jobs_in_flight_each_ones_calls_stay_together(fleet, alpha):
    fleet.summary(fleet.submit_run(fleet.store(suite(BOTH)), [{"output": f"item {n}"} for n in range(40)]))
    assert [len(list(calls)) for _, calls in groupby(alpha.calls, lambda call: call.prompt.split("\n")[1])] == [2] * 40


def test_a_server_that_keeps_reloading_its_models_is_named(fleet):
    cramped = ScriptedModels("one", "other")
    cramped.script = lambda call: Answer(**vars(as_the_item_says(call)) | {"load_seconds": 4})
    part = fleet.judge(cramped)
    fleet.summary(fleet.submit_run(fleet.store(suite(panel("one", "other"))), [{"output": str(n)} for n in range(3)]))
    log = eventually(lambda: "keeps reloading one and other" in (log := part.log.read_text()) and log)
    part.process.terminate()
    part.process.wait()
    fleet.dismiss(part)
    assert "tiergate worker --models" in log
