"""No command loses a file, or outputs that were paid for."""

import json
import resource

import pytest

from tests.support.apps import write_case
from tests.support.commands import cli
from tests.support.suites import panel, suite

RUN = ("run", "suite.yaml", "items.jsonl")
APP = "PROMPT = open('prompt.txt').read()\ndef answer(item): return item['input'].upper()"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc"}


@pytest.mark.parametrize("target", ["items.jsonl", "./suite.yaml", "link.json", "shop.py", "prompt.txt"])
def test_a_summary_is_not_written_over_what_the_run_reads(fleet, tmp_path, target):
    write_case(tmp_path, APP)
    (tmp_path / "prompt.txt").write_text("Be brief.")
    (tmp_path / "link.json").hardlink_to(tmp_path / "items.jsonl")
    before, runs = contents(tmp_path), fleet.count("runs")
    done = cli(*RUN, "--app=shop:answer", f"--summary={target}", env=fleet.env, cwd=tmp_path)
    assert (done.returncode, contents(tmp_path), fleet.count("runs")) == (2, before, runs)
    assert "name another file" in done.stderr


def test_a_summary_is_not_written_over_standard_input_or_what_a_call_reads(fleet, tmp_path):
    write_case(tmp_path, "def answer(item): return open('late.json').read()")
    (late := tmp_path / "late.json").write_text("kept")
    with late.open() as patch:
        piped = cli("run", "suite.yaml", "-", "--summary=late.json", env=fleet.env, cwd=tmp_path, stdin=patch)
    called = cli(*RUN, "--app=shop:answer", "--summary=late.json", env=fleet.env, cwd=tmp_path)
    assert "name another file" in piped.stderr
    assert (called.returncode, late.read_text()) == (2, "kept")


def test_a_summary_does_not_become_an_item(fleet, tmp_path):
    write_case(tmp_path)
    (tmp_path / "cases").mkdir()
    (tmp_path / "cases/a.json").write_text('{"output": "a", "reference": "a"}')
    done = cli("run", "suite.yaml", "cases", "--summary=cases/summary.json", env=fleet.env, cwd=tmp_path)
    assert "every .json file in cases is read as an item" in done.stderr


def test_a_failed_write_leaves_the_earlier_file_whole(fleet, tmp_path):
    write_case(tmp_path, items=[{"output": "a", "reference": "a"}])
    (earlier := tmp_path / "summary.json").write_text("{}")

    def with_little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))

    env = fleet.env | {"PYTHONDONTWRITEBYTECODE": "1"}
    done = cli(*RUN, "--summary=summary.json", env=env, cwd=tmp_path, preexec_fn=with_little_room)
    assert (done.returncode, earlier.read_text()) == (2, "{}")
    assert "the summary was not written" in done.stderr


def labelled(folder, **more):
    items = [{"vote": n % 2, "label": n % 2, **more} for n in range(30)]
    write_case(folder, document=suite(panel({"name": "j", "recorded": "vote"})), items=items)


@pytest.mark.parametrize("options", [["--out=suite.yaml"], ["--report=items.jsonl"], ["--out=same", "--report=same"]])
def test_calibrate_writes_over_nothing_that_it_needs(fleet, tmp_path, options):
    labelled(tmp_path)
    before = contents(tmp_path)
    done = cli("calibrate", *RUN[1:], "--target=0.8", *options, env=fleet.env, cwd=tmp_path)
    assert (done.returncode, contents(tmp_path)) == (2, before)


def test_calibrate_promises_nothing_from_the_items_that_were_picked_for_review(fleet, tmp_path):
    labelled(tmp_path)
    run = fleet.submit_run(
        fleet.store(suite(panel({"name": "j", "recorded": "vote"}), name="hard")), [{"vote": 1}] * 20
    )
    fleet.summary(run)
    for number, job in enumerate(fleet.http.get(f"/v1/runs/{run}/jobs").json()["items"]):
        fleet.http.post(f"/jobs/{job['id']}/label", data={"label": str(number % 2)})
    (tmp_path / "renamed.jsonl").write_text(fleet.http.get("/labels/reviewed.jsonl?suite=hard").text)
    done = cli("calibrate", "suite.yaml", "renamed.jsonl", "--target=0.8", env=fleet.env, cwd=tmp_path)
    assert done.returncode == 2
    assert "20 of its items were picked for review" in done.stderr


@pytest.mark.parametrize("state", ["being filled", "interrupted", "with a failed call"])
def test_pruning_keeps_an_unfinished_run_of_an_app(fleet, tmp_path, state):
    write_case(tmp_path)
    begun = {"suite": fleet.store((tmp_path / "suite.yaml").read_text()), "items": [], "total": 2, "app": "shop"}
    run = fleet.http.post("/v1/runs", json=begun).json()["id"]
    fleet.http.post(f"/v1/runs/{run}/items", json={"items": [{"position": 0, "item": {"output": "paid for"}}]})
    fleet.summary(run)
    if state == "with a failed call":
        fleet.http.post(f"/v1/runs/{run}/items", json={"items": [{"position": 1, "item": {}, "app_error": "down"}]})
    if state == "interrupted":
        fleet.http.post(f"/v1/runs/{run}/cancel")
    assert "unfinished runs of that age are kept" in cli("prune", "--older-than=0s", env=fleet.env).stdout
    (job,) = fleet.http.get(f"/v1/runs/{run}/jobs?limit=1").json()["items"]
    exported = json.loads(cli("runs", "export", run, "--items", env=fleet.env).stdout)
    assert exported == {"output": "paid for", "exported_from": {"job_id": job["id"]}}
    cli("prune", "--older-than=0s", "--unfinished", env=fleet.env)
    assert fleet.http.get(f"/v1/runs/{run}").status_code == 404
