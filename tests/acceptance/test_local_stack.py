import os
import signal
import subprocess
from functools import partial

import httpx
import pytest
import yaml

import tiergate
from tests.support.commands import cli
from tests.support.fleet import PATIENCE, eventually
from tests.support.model_server import ScriptedModels
from tests.support.repositories import HARMLESS, Repo, python
from tiergate_config.home import Home, read_json
from tiergate_console.stack import parts
from tiergate_store.auth.keys import keys_meant, list_keys, revoke_key
from tiergate_store.auth.permissions import OPERATOR
from tiergate_store.db.database import Database

SUITE = "name: held\nplugins: [mine]\ntiers: [{name: wait, kind: checks, checks: [{use: held}]}]"
PLUGIN = """
import pathlib, time, tiergate

@tiergate.check
def held(item):
    pathlib.Path(item.input + ".started").touch()
    while not pathlib.Path(item.input + ".go").exists():
        time.sleep(0.05)
    return True
"""


@pytest.fixture
def start_run(laptop):
    """Starts a run from another folder, and returns once its one job is being held."""
    (laptop.folder / "suite.yaml").write_text(SUITE)
    (laptop.folder / "mine.py").write_text(PLUGIN)

    def start(name):
        (laptop.folder / f"{name}.jsonl").write_text(f'{{"input": "{laptop.folder / name}"}}')
        argv = parts.tiergate("run", str(laptop.folder / "suite.yaml"), str(laptop.folder / f"{name}.jsonl"))
        process = subprocess.Popen(argv, env=laptop.env, cwd="/", stderr=subprocess.PIPE, text=True, process_group=0)
        process.held = lambda: eventually((laptop.folder / f"{name}.started").exists)
        return process

    return start


def test_two_runs_share_a_stack_which_lasts_until_both_are_done(laptop, start_run):
    runs = {name: start_run(name) for name in ("first", "second")}
    for run in runs.values():
        run.held()
    assert sum("tiergate_console.stack.supervisor" in process.info["cmdline"] for process in laptop.processes()) == 1
    sockets = [each for process in laptop.processes() for each in process.info["net_connections"]]
    addresses = {each.laddr for each in sockets if each.status == "LISTEN"}
    assert [each.ip for each in addresses] == ["127.0.0.1"] * 3
    for name, run in runs.items():
        (laptop.folder / f"{name}.go").touch()
        assert run.wait(PATIENCE) == 0
    assert laptop.processes() == []


def test_ctrl_c_leaves_no_process_behind_and_says_how_to_go_on(laptop, start_run):
    run = start_run("first")
    run.held()
    os.killpg(run.pid, signal.SIGINT)
    assert run.wait(PATIENCE) == 130
    said = run.stderr.read()
    assert "Traceback" not in said
    assert laptop.processes() == []
    (laptop.folder / "first.go").touch()
    assert "1 passed" in cli(*said.partition("To pick it up again: tiergate ")[2].split(), env=laptop.env).stdout


def test_a_killed_command_takes_its_stack_with_it(laptop, start_run):
    run = start_run("first")
    run.held()
    run.kill()
    assert eventually(lambda: laptop.processes() == [])


def test_up_serves_other_programs_and_restarts_a_part_that_dies(laptop):
    ollama, port = ScriptedModels("alpha"), parts.free_port()
    laptop.env["OLLAMA_HOST"] = ollama.url
    (laptop.folder / "suite.yaml").write_text(
        "name: mine\ntiers: [{name: p, kind: panel, dimensions: {relevance: 1}, judges: [{name: j, model: alpha}]}]"
    )
    with subprocess.Popen(
        parts.tiergate("up", "--port", str(port)), env=laptop.env, stdout=subprocess.PIPE, text=True
    ) as up:
        try:
            url, key = (up.stdout.readline().strip().partition("=")[2] for _ in range(2))
            assert (url, httpx.get(f"{url}/v1/suites").status_code) == (f"http://127.0.0.1:{port}", 401)
            assert "up already" in cli("up", env=laptop.env).stderr
            assert cli("doctor", env=laptop.env).stdout.count("the local stack") == 1
            assert cli("prune", "--older-than", "1d", env=laptop.env | {"TIERGATE_URL": url}).returncode == 0
            assert sum("flower" in process.info["cmdline"] for process in laptop.processes()) == 1
            assert cli("suites", "add", laptop.folder / "suite.yaml", env=laptop.env).returncode == 0
            for process in laptop.processes():
                if process.info["name"] == "redis-server" or "judge" in process.info["cmdline"]:
                    process.kill()
            verdict = tiergate.Client(url, key).evaluate("mine", {"input": "q", "output": "a"}, timeout=PATIENCE)
            assert verdict.outcome == "pass"
        finally:
            up.terminate()
    assert (up.returncode, laptop.processes()) == (0, [])


def test_the_printed_variables_change_nothing_and_revoking_the_stacks_key_locks_nobody_out(laptop):
    laptop.env["OLLAMA_HOST"] = ScriptedModels("alpha").url
    (laptop.folder / "suite.yaml").write_text(SUITE)
    (laptop.folder / "mine.py").write_text(PLUGIN)
    (laptop.folder / "a.go").touch()
    (laptop.folder / "items.jsonl").write_text(f'{{"input": "{laptop.folder / "a"}"}}')
    origin = Repo(laptop.folder / "origin")

    (laptop.folder / "gate.yaml").write_text(yaml.safe_dump(origin.suite(python("pass"), repo="origin")))
    (laptop.folder / "change.diff").write_text(origin.diff(HARMLESS))
    argv = parts.tiergate("up", "--port", str(parts.free_port()))
    with subprocess.Popen(argv, env=laptop.env, stdout=subprocess.PIPE, text=True) as up:
        try:
            printed = dict(up.stdout.readline().split()[1].split("=") for _ in range(2))
            exported = partial(cli, env=laptop.env | printed, cwd=laptop.folder)
            assert exported("keys", "create", "ci").stdout.startswith("tg_")
            assert "1 passed" in exported("run", "suite.yaml", "items.jsonl").stdout
            assert "1 passed" in exported("run", "gate.yaml", "change.diff").stdout
            assert "has a new one" in exported("keys", "revoke", "admin").stderr
            assert "revoked" in exported("runs", "list").stderr
            assert cli("runs", "list", env=laptop.env).returncode == 0
            # As an earlier release left it.
            db = Database(read_json(Home(laptop.home).state)["database_url"])
            revoke_key(db, OPERATOR, *keys_meant(list_keys(db), "admin"))
        finally:
            up.terminate()
    done = cli("runs", "list", env=laptop.env)
    assert done.returncode == 0, done.stderr
    assert "held" in done.stdout, done.stderr
