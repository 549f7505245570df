import json
import signal
import subprocess
from collections import Counter

import psutil
import pytest

from tests.support.apps import EQUALS, lines, write_case
from tests.support.commands import cli
from tests.support.fleet import clean_environment, eventually
from tiergate_console.stack.parts import tiergate

# From the 20th call on, it waits until the file "go" is there.
ONE_IN_FIVE = """
def answer(item):
    number = note("asked", "call")
    note("items", item["id"])
    note("process", os.getpid())
    while number >= 20 and not os.path.exists("go"):
        time.sleep(0.01)
    if number % 5 == 0:
        raise ConnectionError("one in five")
    note("finished", item["id"])
    return item["input"].upper()
"""
ARGUMENTS = ["run", "suite.yaml", "items.jsonl", "--app", "shop:answer", "--format", "jsonl"]


def half_way(folder, env, *options):
    """The command, once each of its four threads has a call under way."""
    write_case(
        folder,
        ONE_IN_FIVE + f"# {folder}",
        items=[{"id": f"q{n}", "input": f"word {n}", "reference": f"WORD {n}", "case": str(folder)} for n in range(40)],
    )
    with (folder / "said").open("w") as said:
        command = subprocess.Popen(tiergate(*ARGUMENTS, *options), cwd=folder, env=env, stderr=said, process_group=0)
    eventually(lambda: len(lines(folder / "asked")) == 23)
    return command


def stop(command, folder, number=signal.SIGINT):
    command.send_signal(number)
    eventually(lambda: "Stopping once" in (folder / "said").read_text())


def assert_resumes(folder, env):
    (folder / "go").touch()
    done = cli(*ARGUMENTS, "--resume", "--app-retries", 6, env=env, cwd=folder)
    assert [json.loads(line)["outcome"] for line in done.stdout.splitlines()] == ["pass"] * 40, done.stderr
    assert Counter(lines(folder / "finished")) == {f"q{n}": 1 for n in range(40)}


@pytest.mark.parametrize(("local", "number"), [(True, signal.SIGINT), (False, signal.SIGTERM)])
def test_no_finished_output_is_lost_to_ctrl_c_and_none_is_asked_for_twice(fleet, tmp_path, local, number):
    env = clean_environment(TIERGATE_HOME=tmp_path / "home") if local else fleet.env
    command = half_way(tmp_path, env)
    stop(command, tmp_path, number)
    (tmp_path / "go").touch()
    assert command.wait() == 130
    assert "--resume" in (tmp_path / "said").read_text()
    assert len(lines(tmp_path / "asked")) == 23
    assert_resumes(tmp_path, env)


def test_a_second_ctrl_c_gives_up_the_calls_under_way_and_ends_their_process(fleet, tmp_path):
    command = half_way(tmp_path, fleet.env, "--app-retries", "0")
    beside = cli(*ARGUMENTS, "--resume", env=fleet.env, cwd=tmp_path)
    assert "another command is still calling" in beside.stderr
    assert len(lines(tmp_path / "asked")) == 23
    stop(command, tmp_path)
    eventually(lambda: command.send_signal(signal.SIGINT) or command.poll() is not None)
    assert not psutil.pid_exists(int(lines(tmp_path / "process")[0]))
    assert_resumes(tmp_path, fleet.env)


def test_outputs_that_the_service_refuses_wait_on_this_machine(fleet, tmp_path):
    env = fleet.env | {"TIERGATE_HOME": str(tmp_path / "home")}
    command = half_way(tmp_path, env, "--name", "cancelled under it")
    cli("runs", "cancel", "cancelled under it", env=env)
    (tmp_path / "go").touch()
    assert (command.wait(), len(list(tmp_path.glob("home/unsent/*")))) == (2, 1)
    assert_resumes(tmp_path, env)
    assert list(tmp_path.glob("home/unsent/*")) == []


def test_an_app_that_the_stopped_command_never_reached_starts_afresh(fleet, tmp_path):
    code = """
def first(item):
    if note("first", 1) == 2:
        os.kill(os.getppid(), 9)
    return "a"

def second(item):
    return note("second", 1)
"""
    write_case(tmp_path, code, count=1)
    both = [*ARGUMENTS[:3], "--app", "shop:first", "--app", "shop:second"]
    assert [cli(*both, *more, env=fleet.env, cwd=tmp_path).returncode for more in ([], [], ["--resume"])] == [1, -9, 1]
    assert len(lines(tmp_path / "second")) == 2


def test_items_are_placed_in_any_order_and_only_a_failed_call_gives_way(fleet):
    reference, other = fleet.store(EQUALS), fleet.tenant("other").http
    run = "/v1/runs/" + fleet.http.post("/v1/runs", json={"suite": reference, "items": [], "total": 3}).json()["id"]
    good, failed = {"item": {"output": "a\0", "reference": "a\0"}}, {"item": {}, "app_error": "down"}

    def place(position, entry, http=fleet.http):
        return http.post(f"{run}/items", json={"items": [{"position": position, **entry}]}).status_code

    assert [place(2, good), place(0, failed), place(0, failed), place(2, good), place(2, failed)] == [204] * 5
    assert [place(2, {"item": {"output": "b"}}), place(3, good), place(1, good, other)] == [409, 409, 404]
    assert fleet.http.get(f"{run}/gaps?limit=1").json() == {"items": [0], "next": "1"}
    assert (place(0, good), fleet.http.get(f"{run}/gaps").json()["items"]) == (204, [1])
    page = fleet.http.get(f"{run}/items?limit=1&cursor=1").json()
    job = fleet.http.get(f"{run}/jobs").json()["items"][-1]["id"]
    assert page == {"items": [{"position": 2, "app_error": None, "job_id": job, **good}], "next": "3"}
    summary = fleet.summary(run.rpartition("/")[2])
    assert [summary[name] for name in ("submitted", "passed", "app_errors")] == [2, 2, 0]
    assert {other.get(f"{run}/{part}").status_code for part in ("items", "gaps")} == {404}
    for terms in ({}, {"total": 3, "repeats": 2}):
        assert fleet.http.post("/v1/runs", json={"suite": reference, "items": [], **terms}).status_code == 422
