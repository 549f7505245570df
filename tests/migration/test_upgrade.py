"""What each release stored, in `releases/`, is opened by this code. The expected values are that release's own."""

import json
import re
import shutil

import psycopg
import pytest
import yaml

from tests.migration import scene
from tests.support.commands import cli
from tests.support.fleet import Fleet, clean_environment, eventually
from tiergate_config.suites.load import resolve_suite
from tiergate_console.stack import parts, servers
from tiergate_models.suite import Suite

RELEASES = sorted((scene.HERE / "releases").iterdir())


def as_far_as(expected, found):
    """`found` without the fields that a later release has added."""
    if isinstance(expected, dict) and isinstance(found, dict):
        return {key: as_far_as(inner, found[key]) for key, inner in expected.items() if key in found}
    if isinstance(expected, list) and isinstance(found, list) and len(expected) == len(found):
        return [as_far_as(*pair) for pair in zip(expected, found, strict=True)]
    return found


def without_cap_note(text):
    """A job that was open in the upgrade also says which assertion capped its score. The first release did not."""
    note = r'the assertion \\"short\\" failed, which caps clear from [\d.]+ to 0.25'
    return re.sub(f": {note}", "", re.sub(f'"message":"{note}"', '"message":null', text))


def restore(release, home):
    """Leaves the release's database under `home`, as its local stack would have."""
    (home / "logs").mkdir(parents=True)
    postgres, url = servers.postgres(home, parts.free_port(), "secret")
    postgres.start()
    postgres.wait_ready()
    with psycopg.connect(url) as connection:
        connection.execute((release / "database.sql").read_bytes())
    parts.stop([postgres], 20)
    shutil.rmtree(home / "logs")


@pytest.fixture(scope="module", params=RELEASES, ids=lambda path: path.name)
def release(request):
    return request.param


@pytest.fixture(scope="module")
def expected(release):
    return json.loads((release / "expected.json").read_text())


@pytest.fixture(scope="module")
def server():
    return scene.model_server()


@pytest.fixture(scope="module")
def fleet(release, server, tmp_path_factory):
    """Once it has finished the jobs that the release left open."""
    folder = tmp_path_factory.mktemp("upgrade")
    restore(release, folder / "fleet")
    with Fleet(folder / "fleet", **scene.settings(folder)) as fleet:
        eventually(lambda: not fleet.count("steps WHERE deadline_at IS NOT NULL"))
        assert {row.kind for row in fleet.db.run("SELECT kind FROM steps")} >= {
            "tier",
            "judges",
            "escalate",
            "aggregate",
        }
        scene.start_workers(fleet, server)
        eventually(lambda: not fleet.count("steps"))
        yield fleet


def test_every_suite_run_and_verdict_is_what_the_release_would_have_given(release, fleet):
    admin = fleet.http_as(scene.KEYS["admin"])
    for path, answer in json.loads(
        without_cap_note((release / "answers.json").read_text().replace('"message": ', '"message":'))
    ).items():
        found = scene.untimed(json.loads(without_cap_note(admin.get(path).text)))
        if "suites" in path:
            assert found["content"].pop("format") == 1
        assert (found if "suites" in path else as_far_as(answer, found)) == answer, path


def test_a_vote_cast_before_the_upgrade_is_not_asked_for_again(fleet, server):
    roles = {
        role for call in server.calls if "k held" in call.prompt for role in ("first", "second") if role in call.prompt
    }
    assert roles == {"second"}


def test_suites_keep_their_hashes(fleet, expected):
    stored = fleet.db.run("SELECT version, content FROM suite_versions")
    assert [Suite.model_validate(row.content).version for row in stored] == [row.version for row in stored]
    assert [resolve_suite(document).version for document in expected["suites"].values()] == list(expected["suites"])


def test_cached_votes_are_still_found(fleet, server, expected):
    calls = len(server.calls)
    summary = fleet.summary(fleet.submit_run("answers", expected["cached"]))
    assert summary["done"] == 6
    assert summary["inconclusive"] == 0
    assert summary["escalated"] > 0
    assert len(server.calls) == calls


def test_keys_keep_their_rights(fleet):
    statuses = {name: fleet.http_as(key).get("/v1/fleet").status_code for name, key in scene.KEYS.items()}
    assert statuses == {"admin": 200, "shop": 403, "gone": 401}
    runs = fleet.http_as(scene.KEYS["shop"]).get("/v1/runs").json()["items"]
    assert [run["name"] for run in runs] == ["nightly"]


def test_each_keys_name_is_a_team_which_keeps_its_suites(fleet, expected):
    assert all(key["team"] == key["name"] for key in fleet.http.get("/v1/keys").json()["items"])
    colleague = fleet.tenant("colleague", "reviewer", "shop").http
    assert [run["name"] for run in colleague.get("/v1/runs").json()["items"]] == ["nightly"]
    assert all(colleague.get(f"/v1/suites/{each['name']}@{v}").is_success for v, each in expected["suites"].items())


def test_an_old_submit_key_sees_only_its_own_metrics(fleet):
    assert 'queue="control"' not in fleet.http_as(scene.KEYS["shop"]).get("/metrics").text


def test_a_repeated_request_still_finds_its_job(fleet, expected):
    body = {"suite": "answers", "correlation_id": "query-1", "item": expected["cached"][2]}
    shop, before = fleet.http_as(scene.KEYS["shop"]), fleet.count("jobs")
    job = shop.post("/v1/jobs", json=body, headers={"Idempotency-Key": "once"}).json()
    assert (job["verdict"]["outcome"], fleet.count("jobs")) == ("fail", before)


def test_labels_are_whole(fleet, expected):
    wanted, found = (
        [list(map(json.loads, part)) for part in each] for each in (expected["labels"], scene.labels(fleet.http))
    )
    assert as_far_as(wanted, found) == wanted
    assert sum(map(len, expected["labels"])) == 3


def test_each_label_keeps_its_reviewer(fleet):
    assert fleet.http.get("/labels").text.count("admin labelled it") == 3


def test_the_tiers_rows_add_up_to_the_verdicts_even_where_one_was_interrupted(fleet):
    rows = "(SELECT count(*) FROM tier_results WHERE job_id = v.job_id AND status = 'error')"
    found = fleet.db.values(f"SELECT {rows} FROM verdicts v WHERE strpos(body::text, '\"interrupted: ') > 0")
    assert found == [1] * max(len(found), 1)


def test_every_job_has_a_page(fleet):
    jobs = fleet.db.run("SELECT id FROM jobs")
    assert {fleet.http.get(f"/jobs/{job.id}").status_code for job in jobs} == {200}


def test_a_fitted_suite_makes_the_same_decisions(release, fleet, expected):
    fitted = expected["fitted"]
    reference = fleet.store(yaml.safe_load((release / "fitted.yaml").read_text()))
    run = fleet.submit_run(reference, [each["item"] for each in fitted["items"]])
    fleet.summary(run)
    jobs = fleet.http.get(f"/v1/runs/{run}/jobs").json()["items"]
    assert reference == f"test@{fitted['version']}"
    assert [scene.decision(job["verdict"]) for job in jobs] == [each["decision"] for each in fitted["items"]]


def test_a_condition_on_a_fitted_panel_is_refused(release, fleet):
    document = yaml.safe_load((release / "fitted.yaml").read_text())
    document["tiers"][1]["dimensions"]["sound"] = {"when": "output"}
    answer = fleet.http.post("/v1/suites", json=document)
    assert answer.status_code == 422
    assert "sound.when: a calibrated panel" in answer.json()["detail"]


def test_the_local_stack_opens_the_releases_home(release, tmp_path):
    restore(release, home := tmp_path / "home")
    secrets = {"postgres": "secret", "redis": "r", "api_key": scene.KEYS["admin"], "flower": "f"}
    (home / "secrets.json").write_text(json.dumps(secrets))
    done = cli("runs", "export", "nightly", env=clean_environment(TIERGATE_HOME=home))
    assert [json.loads(line)["item_id"] for line in done.stdout.splitlines()] == list("012345"), done.stderr
    assert json.loads((home / "secrets.json").read_text()).items() >= secrets.items()


def test_a_submit_keys_stored_suite_no_longer_counts_as_the_admins_of_that_name(release, fleet):
    totals = [each["total"] for each in fleet.http.get("/v1/summary?suite=patches (unofficial)").json()["items"]]
    assert totals == ([] if release.name == "d13fbf7" else [2])


def test_what_the_release_stored_can_be_erased(fleet):
    """It must stay the last test."""
    for team in fleet.db.values("SELECT DISTINCT owner FROM jobs"):
        fleet.client.erase(team=team)
    assert [fleet.count(table) for table in ("jobs", "runs", "labels", "cached_replies")] == [0] * 4
