import threading

from tests.support.commands import cli
from tests.support.fleet import eventually
from tests.support.receivers import Receiver
from tests.support.suites import GATE, panel, suite
from tiergate_console.stack.parts import free_port


def test_a_hook_is_told_once_of_each_of_its_owners_verdicts_that_it_asked_for(fleet):
    mine, judged = fleet.tenant("hooked"), suite(GATE, panel("alpha"))
    with (
        Receiver(fleet, ["fail", "inconclusive", "needs_review"], owner="hooked") as hook,
        Receiver(fleet, ["fail"], suite="another") as other,
    ):
        fleet.evaluate(judged, output="")
        mine.evaluate(judged, output="fine")
        failed = mine.client.evaluate(judged, {"input": "private", "output": ""}, tags={"model": "v2"})
        doubted, both = (
            mine.evaluate(suite(panel("alpha", pass_threshold=bar)), output="alpha=0.6") for bar in (0.5, 0.9)
        )
        cancelled = mine.client.cancel(mine.client.submit(suite(panel("nobody")), {"output": "x"})).verdict
        eventually(lambda: hook.listed()["delivered"] == 4)
        assert (hook.listed()["waiting"], other.listed()["waiting"], other.received) == (0, 0, [])
    told = {message["data"]["job_id"]: (message["type"], message["data"]) for message in hook.received}
    kinds = {"fail": [failed, both], "needs_review": [doubted], "inconclusive": [cancelled]}
    assert told == {
        each.job_id: (kind, each.model_dump(mode="json")) for kind, found in kinds.items() for each in found
    }
    assert len(hook.received) == 4
    assert failed.tags == {"model": "v2"}
    assert "private" not in str(hook.received)


def test_a_run_is_announced_once_when_it_is_whole_or_cancelled(fleet):
    mine = fleet.tenant("runner")
    with Receiver(fleet, ["run_done"], owner="runner") as hook:
        body = {"suite": mine.store(suite(GATE)), "items": [{"output": "x"}], "total": 2}
        partial = mine.http.post("/v1/runs", json=body).json()["id"]
        mine.summary(partial)
        whole = mine.submit_run(body["suite"], [{"output": "x"}] * 30)
        eventually(lambda: hook.received)
        assert [each["data"]["id"] for each in hook.received] == [whole]
        mine.http.post(f"/v1/runs/{partial}/cancel")
        eventually(lambda: hook.listed()["delivered"] == 2)
        assert fleet.count("deliveries WHERE hook_id = %(id)s", id=hook.id) == 2
    assert [(each["type"], each["data"]["summary"]["passed"]) for each in hook.received] == [
        ("run_done", 30),
        ("run_done", 1),
    ]


def test_a_stuck_receiver_holds_up_no_verdict_and_no_other_hook(fleet):
    mine, release = fleet.tenant("stuck"), threading.Event()
    with (
        Receiver(fleet, ["fail"], lambda _: release.wait() and 204, owner="stuck") as stuck,
        Receiver(fleet, ["fail"], owner="stuck") as sound,
    ):
        assert len(mine.client.run(suite(GATE), [{}] * 20)) == 20
        eventually(lambda: len(sound.received) == 20 and stuck.tried)
        assert stuck.received == []
        release.set()
        eventually(lambda: len({each["id"] for each in stuck.received}) == 20)


def test_a_failure_is_shown_tried_again_under_the_same_id_and_given_up_after_a_day(fleet):
    mine, status = fleet.tenant("flaky"), 307
    with Receiver(fleet, ["fail"], lambda _: status, owner="flaky") as hook:
        job = mine.evaluate(suite(GATE)).job_id
        eventually(lambda: hook.listed()["failures"])
        shown = cli("hooks", "list", env=fleet.env).stdout
        assert f"fail of job {job}: it answered 307, and redirects are not followed" in shown
        assert hook.secret not in shown
        status = 204
        eventually(lambda: hook.listed()["delivered"])
        assert len(hook.tried) > 1
        assert len({each["id"] for each in hook.tried}) == 1
        assert hook.listed()["failures"] == []

        status, owed = 500, {"job": mine.evaluate(suite(GATE)).job_id}
        fleet.db.run("UPDATE verdicts SET created_at = now() - interval '900 days' WHERE job_id = %(job)s", owed)
        cli("prune", "--older-than", "800d", env=fleet.env)
        assert fleet.count("jobs WHERE id = %(job)s", **owed) == 1
        fleet.db.run(
            "UPDATE deliveries SET created_at = now() - interval '900 days' WHERE hook_id = %(id)s", {"id": hook.id}
        )
        eventually(lambda: hook.listed()["given_up"])
        assert hook.listed()["failures"][0]["next_at"] is None
        cli("prune", "--older-than", "800d", env=fleet.env)
        assert (
            fleet.count("jobs WHERE id = %(job)s", **owed),
            fleet.count("deliveries WHERE hook_id = %(id)s", id=hook.id),
        ) == (0, 0)


def test_hooks_are_added_tested_and_removed_by_an_admin_alone(fleet):
    added = cli(
        "hooks", "add", f"http://127.0.0.1:{free_port()}/", "--on", "pass,fail", "--owner", "nobody yet", env=fleet.env
    )
    hook = added.stdout.split()[1]
    assert "secret: whsec_" in added.stdout
    assert 'no team is named "nobody yet"' in added.stderr
    other = fleet.tenant("not an admin").http
    calls = [("POST", ""), ("GET", ""), ("DELETE", f"/{hook}"), ("POST", f"/{hook}/test")]
    assert {other.request(method, f"/v1/hooks{path}", json={}).status_code for method, path in calls} == {403}
    assert [cli("hooks", word, hook, env=fleet.env).returncode for word in ("test", "remove", "remove")] == [1, 0, 2]
    assert fleet.http.post("/v1/hooks", json={"url": "file:///x", "on": ["fail"]}).status_code == 422
    with Receiver(fleet, ["fail"], owner="nobody yet") as live:
        assert (cli("hooks", "test", live.id, env=fleet.env).stdout, live.received[0]["type"]) == (
            "Delivered.\n",
            "test",
        )
