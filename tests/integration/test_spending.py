"""Prices, caps and rate limits, with judge workers that read a servers file."""

import json
import threading
from itertools import count

import pytest
import yaml

from tests.support.commands import cli
from tests.support.fleet import PATIENCE, Fleet, eventually
from tests.support.model_server import Answer, ScriptedModels, as_the_item_says
from tests.support.suites import GATE, panel, suite
from tiergate_store.auth.permissions import OPERATOR
from tiergate_store.auth.teams import set_budget

# The scripted server reads 90 tokens and writes 10 in each call.
PRICE, CALL = {"input": 100, "output": 100}, 0.01
PAID = suite(panel("big"))
_numbers = count()


def fresh(many):
    return [{"output": f"item {next(_numbers)}"} for _ in range(many)]


@pytest.fixture(scope="module")
def _cloud():
    return ScriptedModels("big", "small", "unlisted")


@pytest.fixture
def cloud(_cloud):
    _cloud.reset()
    return _cloud


def start_judges(fleet, server, name, many=1, **keys):
    entry = {"name": name, "kind": "openai", "url": f"{server.url}/v1", "key_env": "CLOUD_KEY", **keys}
    (path := fleet.home / f"{name}.yaml").write_text(yaml.safe_dump({"servers": [entry]}))
    env = {"TIERGATE_SERVERS": str(path), "CLOUD_KEY": "sesame"}
    parts = [fleet.worker("judge", name=f"{name}-{next(_numbers)}", **env) for _ in range(many)]
    eventually(lambda: {part.name for part in parts} <= fleet.workers().keys())
    return parts


@pytest.fixture(scope="module")
def fleet(tmp_path_factory, _cloud):
    with Fleet(tmp_path_factory.mktemp("spending"), TIERGATE_LEASE=3) as fleet:
        fleet.worker("control")
        start_judges(fleet, _cloud, "cloud", models={"big": PRICE, "small": None})
        for model in ("big", "small"):
            fleet.evaluate(suite(panel(model)), output="The trials are out of the way.")
        yield fleet


def run(caller, document, items, **terms):
    started = caller.http.post("/v1/runs", json={"suite": caller.store(document), "items": items, **terms})
    run_id = started.raise_for_status().json()["id"]
    eventually(lambda: caller.summary(run_id)["done"] == len(items))
    return run_id, caller.summary(run_id)


def test_only_the_listed_models_are_served(fleet):
    assert {model for worker in fleet.workers().values() for model in worker.models} == {"big", "small"}


@pytest.mark.parametrize(
    ("own", "cost"), [({"cost_per_token": 0}, CALL), ({"cost_per_token": 1}, 100), ({"cost": 2}, 2.01)]
)
def test_a_caller_can_raise_a_price_and_not_lower_it(fleet, cloud, own, cost):
    verdict = fleet.tenant("thrifty").evaluate(suite(panel({"name": "j", "model": "BIG", **own})), **fresh(1)[0])
    assert (verdict.outcome, verdict.total_cost) == ("pass", cost)


def test_a_callers_options_cannot_pick_something_dearer(fleet, cloud):
    document = suite(panel({"name": "j", "model": "big", "options": {"models": ["dearest"], "temperature": 1}}))
    assert (
        'only a suite that an admin has stored may set "models"'
        in fleet.tenant("sly").evaluate(document, output="x").reason
    )
    assert cloud.calls == cloud.trials == []


def test_a_cached_vote_is_free_until_it_expires(fleet, cloud):
    (item,) = fresh(1)
    assert [fleet.evaluate(PAID, **item).total_cost for _ in range(2)] == [CALL, 0]
    fleet.db.run("UPDATE cached_replies SET created_at = now() - interval '8 days'")
    assert [fleet.evaluate(PAID, **item).total_cost for _ in range(2)] == [CALL, 0]


def test_a_step_that_is_handed_back_keeps_what_it_paid_for_and_what_that_cost(fleet, cloud):
    cloud.play(None, Answer(status=500), Answer(status=500))
    verdict = fleet.evaluate(suite(panel("big", dimensions=["sound", "clear"])), **fresh(1)[0])
    assert (verdict.outcome, verdict.total_cost, len(cloud.calls)) == ("pass", 2 * CALL, 4)


def test_a_filtered_reply_is_paid_for_and_hidden_thoughts_count_as_output(fleet, cloud):
    choice = {"message": {"content": ""}, "finish_reason": "content_filter"}
    usage = {"prompt_tokens": 90, "completion_tokens": 10, "total_tokens": 300}
    cloud.play(Answer(body={"choices": [choice], "usage": usage}))
    verdict = fleet.evaluate(PAID, **fresh(1)[0])
    assert (verdict.outcome, verdict.total_cost) == ("inconclusive", 3 * CALL)


def test_a_suites_budget_counts_tokens_and_a_stopped_escalation_is_no_pass(fleet, cloud):
    document = suite(panel("big", escalation={"judge": {"name": "senior", "model": "big"}}), budget=0.015)
    sure, doubted = (fleet.evaluate(document, output=f"big={chance}") for chance in (0.99, 0.58))
    assert (sure.outcome, doubted.outcome, doubted.reason_code) == ("pass", "inconclusive", "budget")
    assert "the suite's budget of 0.015" in doubted.reason
    assert (doubted.total_cost, len(cloud.calls)) == (CALL, 2)


def test_a_cap_stops_a_critique_and_the_score_stands(fleet, cloud):
    verdict = fleet.evaluate(suite(panel("big"), budget=0.011, critique="failing"), output="big=0.01")
    assert (verdict.outcome, verdict.total_cost, verdict.tiers[0].votes[0].critique) == ("fail", CALL, None)


@pytest.mark.parametrize(
    "tier",
    [
        GATE | {"cost": 1},
        panel({"name": "j", "model": "small", "cost": 1}),
        panel({"name": "j", "use": "word_overlap", "source": "output", "cost": 1}),
    ],
    ids=["a tier", "a model", "a function"],
)
def test_flat_costs_count_against_a_runs_cap(fleet, cloud, tier):
    _, summary = run(fleet, suite(tier), fresh(8), max_cost=3)
    assert (summary["passed"], summary["inconclusive"], summary["total_cost"]) == (3, 5, 3)


def test_a_teams_daily_budget_holds_for_all_its_keys_and_for_nobody_else(fleet, cloud):
    first = fleet.tenant("shop")
    key = cli("keys", "create", "shop", "--budget", "0.02", env=fleet.env).stdout.strip()
    items = fresh(3)
    outcomes = [first.evaluate(PAID, **item).outcome for item in items[:2]]
    stopped = fleet.http_as(key).post("/v1/jobs?wait=60", json={"suite": fleet.store(PAID), "item": items[2]}).json()
    assert (outcomes, stopped["verdict"]["reason_code"]) == (["pass", "pass"], "budget")
    assert 'the daily budget of 0.02 for "shop"' in stopped["verdict"]["reason"]
    assert first.evaluate(PAID, **items[0]).outcome == "pass"  # From the cache.
    assert fleet.tenant("other").evaluate(PAID, **items[2]).outcome == "pass"
    assert "0.02 of 0.02" in cli("keys", "list", env=fleet.env | {"COLUMNS": "200"}).stdout
    assert cli("prune", "--older-than", "0s", env=fleet.env).returncode == 0
    assert first.evaluate(PAID, **items[2]).reason_code == "budget"
    assert cli("keys", "budget", "shop", "--remove", env=fleet.env).returncode == 0
    assert first.evaluate(PAID, **items[2]).outcome == "pass"


def test_max_cost_stops_a_run_and_a_retry_finishes_it(fleet, cloud, tmp_path):
    (tmp_path / "suite.yaml").write_text(yaml.safe_dump(PAID))
    (tmp_path / "items.jsonl").write_text("\n".join(map(json.dumps, fresh(30))))

    def outcomes(*words):
        done = cli(*words, "--format=jsonl", env=fleet.env, cwd=tmp_path)
        return done.returncode, [json.loads(line)["reason_code"] for line in done.stdout.splitlines()].count(None)

    assert outcomes("run", "suite.yaml", "items.jsonl", "--name=capped", "--max-cost=0") == (3, 0)
    status, passed = outcomes("runs", "retry", "capped", "--max-cost=0.1")
    assert (status, passed) == (3, len(cloud.calls))
    assert 10 <= passed <= 14
    assert (outcomes("runs", "retry", "capped"), len(cloud.calls)) == ((0, 30), 30)


def test_spend_shows_by_model_team_and_tag_and_survives_pruning(fleet, cloud):
    team = fleet.tenant("counted")
    set_budget(fleet.db, OPERATOR, "counted", 5)
    for customer, many in (("<b>a", 2), ("b", 1)):
        run(team, suite(GATE | {"cost": 1}, panel("big", "small")), fresh(many), tags={"customer": customer})
    env = fleet.env | {"TIERGATE_API_KEY": team.key}
    assert json.loads(cli("summary", "--by=customer", "--format=json", env=env).stdout)["spend"] == {
        "total": 3.03,
        "by_model": {"big": 0.03},
        "by_team": {"counted": 3.03},
        "by_tag": {"<b>a": 2.02, "b": 1.01},
        "budgets": [{"team": "counted", "daily": 5, "spent_today": 3.03}],
    }
    assert ["model", "big", "0.03"] in [line.split() for line in cli("summary", env=env).stdout.splitlines()]
    page = team.http.get("/spend").text
    assert "&lt;b&gt;a" in page
    assert "2.02" in page
    cli("prune", "--older-than", "0s", env=fleet.env)
    lines = [line for line in team.http.get("/metrics").text.splitlines() if line.startswith("tiergate_spend_total")]
    assert lines == ['tiergate_spend_total{model="big",team="counted"} 0.03']


def test_doctor_tries_each_listed_model_and_says_when_the_credit_is_gone(fleet, cloud):
    quota = {"error": {"message": "You exceeded your current quota.", "code": "insufficient_quota"}}
    cloud.trial_script = lambda call: Answer(status=429, body=quota) if call.model == "big" else Answer("Yes")
    done = cli("doctor", env=fleet.env | {"TIERGATE_SERVERS": str(fleet.home / "cloud.yaml"), "CLOUD_KEY": "sesame"})
    assert done.returncode == 1
    assert "big: the model server's account has no credit left" in done.stdout
    assert 'small answers on the server "cloud"' in done.stdout


def test_workers_share_one_rate_and_waiting_for_a_turn_is_no_time_out(fleet):
    server = ScriptedModels()
    parts = start_judges(fleet, server, "slow", 2, rpm=120, models=["paced"])
    try:
        _, summary = run(fleet, suite(panel("paced", timeout=3)), fresh(10))
        booked = fleet.db.values("SELECT date_part('epoch', next_at) FROM rate_limits WHERE server = 'slow'")[0]
    finally:
        list(map(fleet.dismiss, parts))
    assert summary["passed"] == 10
    # Each call pushed the one shared turn on by half a second, and none started before its own.
    began = fleet.db.values("SELECT date_part('epoch', max(created_at)) FROM runs")[0]
    assert booked - began >= 0.5 * len(server.calls + server.trials)
    assert all(call.started - began >= 0.5 * n for n, call in enumerate(sorted(server.calls, key=lambda c: c.started)))


def test_a_cancel_charges_nothing_for_calls_that_were_waiting_for_their_turn(fleet):
    server, turn = ScriptedModels(), "SELECT next_at FROM rate_limits WHERE server = 'rare'"
    (part,) = start_judges(fleet, server, "rare", rpm=1, models={"rare": PRICE})
    try:
        run_id = fleet.submit_run(fleet.store(suite(panel("rare"))), fresh(4))
        eventually(lambda: fleet.db.values(f"{turn} AND next_at > now() + interval '2 minutes'"))
        assert fleet.http.post(f"/v1/runs/{run_id}/cancel").json()["summary"]["total_cost"] == 0
    finally:
        fleet.dismiss(part)
    assert server.calls == []


def test_a_call_that_breaks_is_not_repeated_within_its_attempt(fleet, cloud):
    cloud.script = lambda call: Answer(raw=[])
    verdict = fleet.evaluate(PAID, **fresh(1)[0])
    assert (verdict.outcome, len(cloud.calls)) == ("inconclusive", 5)
    assert verdict.total_cost > 0


def test_eight_workers_keep_a_cap_though_one_is_killed_in_mid_call_and_a_repeat_is_free(fleet):
    server, workers, held, killed = ScriptedModels(), 8, threading.Semaphore(0), threading.Event()
    parts = start_judges(fleet, server, "wide", workers, slots=1, models={"wide": PRICE})

    def script(call):
        """From the hundredth, calls hang until a worker has been killed."""
        if len(server.calls) > 100 and not killed.is_set():
            held.release()
            killed.wait(PATIENCE)
        return as_the_item_says(call)

    server.script, document, items = script, suite(panel("wide")), fresh(1000)
    try:
        body = {"suite": fleet.store(document), "items": items, "max_cost": 2}
        run_id = fleet.http.post("/v1/runs", json=body).json()["id"]
        assert all(held.acquire(timeout=PATIENCE) for _ in parts)
        parts[0].kill()
        killed.set()
        eventually(lambda: fleet.summary(run_id)["done"] == len(items), 3 * PATIENCE)
        billed, summary = len(server.calls + server.trials), fleet.summary(run_id)
        assert 190 <= billed <= 200 + workers
        assert summary["total_cost"] == pytest.approx(len(server.calls) * CALL, abs=CALL)
        assert (summary["passed"], summary["failed"]) == (len(server.calls) - 1, 0)
        verdicts = [job["verdict"] for job in fleet.http.get(f"/v1/runs/{run_id}/jobs?limit=1000").json()["items"]]
        assert {each["reason_code"] for each in verdicts} == {None, "budget"}

        _, again = run(
            fleet, document, [item for item, each in zip(items, verdicts, strict=True) if not each["reason"]]
        )
        assert (again["passed"], again["total_cost"]) == (summary["passed"], 0)
        assert len(server.calls + server.trials) == billed
    finally:
        killed.set()
        list(map(fleet.dismiss, parts))
