import csv
import json
import os
import subprocess
from pathlib import Path

import pytest
import yaml

from tests.support.commands import cli
from tests.support.model_server import Answer, as_the_item_says
from tests.support.suites import GATE, panel, suite
from tiergate_console.stack.parts import free_port, tiergate


@pytest.fixture
def run(fleet, tmp_path):
    def run(lines, *options, document=None, **env):
        (tmp_path / "suite.yaml").write_text(
            yaml.safe_dump(document or suite(panel("alpha", cost=1), GATE | {"cost": 2}))
        )
        (tmp_path / "items.jsonl").write_text("\n".join(x if isinstance(x, str) else json.dumps(x) for x in lines))
        return cli("run", "suite.yaml", "items.jsonl", *options, env=fleet.env | env, cwd=tmp_path)

    return run


def test_one_item_scored_and_one_not_is_said_so_and_exits_3(run):
    done = run([{"output": "alpha=1"}, {"input": "no output"}])
    assert done.returncode == 3
    assert "1 passed, 0 failed, 1 inconclusive of 2; 0 escalated" in done.stdout
    assert "1 of 2 scored, mean 1.000; cost 4, cost avoided 2" in done.stdout


def test_jsonl_prints_verdicts_alone_in_the_files_order(run):
    done = run([{"id": n, "output": f"alpha={n % 2}"} for n in range(6)], "--format", "jsonl")
    verdicts = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(each["item_id"], each["outcome"]) for each in verdicts] == [
        (str(n), "pass" if n % 2 else "fail") for n in range(6)
    ]
    assert done.returncode == 1


def test_model_replaces_every_model_in_the_suite(run, alpha, beta):
    assert run([{"output": "x"}], "--model", "beta").returncode == 0
    assert (len(alpha.calls), len(beta.calls)) == (0, 1)


def test_an_items_text_is_neither_markup_nor_an_escape_sequence(run):
    assert "[red]a[/x]\ufffd[2J" in run([{"id": "[red]a[/x]\x1b[2J", "output": "x"}]).stdout


def test_a_bad_line_is_named_and_nothing_is_submitted(run, fleet):
    before = fleet.count("jobs")
    done = run([{"output": "x"}, '{"output": '])
    assert (done.returncode, done.stdout, fleet.count("jobs")) == (2, "", before)
    assert "items.jsonl:2: is not JSON" in done.stderr


def test_a_problem_that_only_the_server_can_see_still_gets_its_line(run):
    done = run([{}], document=suite(GATE, plugins=["not_installed_there"]))
    assert done.returncode == 2
    assert "suite.yaml:3: plugins: " in done.stderr


def test_an_unreachable_service_exits_4(run):
    done = run([{"output": "x"}], TIERGATE_URL=f"http://127.0.0.1:{free_port()}")
    assert done.returncode == 4
    assert "cannot be reached" in done.stderr


def test_a_new_key_is_printed_alone_and_a_named_suite_can_be_run_with_it(fleet, tmp_path):
    (tmp_path / "suite.yaml").write_text(yaml.safe_dump(suite(GATE, name="named")))
    (tmp_path / "items.jsonl").write_text('{"output": "x"}')
    reference = cli("suites", "add", tmp_path / "suite.yaml", env=fleet.env).stdout.strip()
    key = cli("keys", "create", "ci", "--role", "submit", env=fleet.env).stdout.removesuffix("\n")
    env = fleet.env | {"TIERGATE_API_KEY": key}
    assert cli("run", "named", tmp_path / "items.jsonl", env=env).returncode == 0
    assert cli("suites", "show", "named", env=env).stdout.startswith(f"# {reference}\nformat: 2\nname: named\n")
    assert fleet.count("api_keys WHERE hash = %(key)s", key=key) == 0


@pytest.mark.parametrize(
    ("options", "status"),
    [
        (["--min-pass-rate", "0.76"], 1),
        (["--min-pass-rate", "0.75"], 3),
        (["--min-pass-rate", "0.75", "--max-inconclusive", "1"], 0),
        (["--min-pass-rate", "0.75", "--max-inconclusive", "0.19"], 3),
    ],
)
def test_limits_loosen_the_exit_status(run, options, status):
    assert run([{"output": f"alpha={score}"} for score in (1, 1, 1, 0)] + [{}], *options).returncode == status


def test_a_detached_run_is_found_by_name_and_only_its_inconclusive_items_are_retried(run, fleet, alpha, tmp_path):
    alpha.script = lambda call: Answer("refused", status=400) if "second" in call.prompt else as_the_item_says(call)
    run_id = run(
        [{"id": "=1+1", "output": "first"}, {"id": "b", "output": "second"}], "--detach", "--name", "nightly 7"
    ).stdout.strip()
    assert cli("runs", "show", run_id, "--wait", env=fleet.env).returncode == 3
    alpha.reset()
    done = cli("runs", "retry", "nightly 7", "--summary", tmp_path / "summary.json", env=fleet.env)
    assert (done.returncode, ["second" in call.prompt for call in alpha.calls]) == (0, [True])
    assert json.loads((tmp_path / "summary.json").read_text())["summary"]["passed"] == 2
    rows = list(csv.DictReader(cli("runs", "export", run_id, "--format", "csv", env=fleet.env).stdout[1:].splitlines()))
    assert [(row["item_id"], row["outcome"], row["panel.sound"]) for row in rows] == [
        ("'=1+1", "pass", "0.95"),
        ("b", "pass", "0.95"),
    ]
    assert run_id in cli("runs", "list", env=fleet.env).stdout


def test_a_csv_is_typed_by_what_the_suite_reads(fleet, tmp_path):
    (tmp_path / "suite.yaml").write_text(yaml.safe_dump(suite(GATE, panel({"name": "j", "recorded": "scores.nli"}))))
    (tmp_path / "items.csv").write_text("Response;Scores.NLI\n0;0,8\n")
    done = cli("run", "suite.yaml", "items.csv", "--format", "jsonl", env=fleet.env, cwd=tmp_path)
    assert json.loads(done.stdout)["score"] == 0.8
    assert 'reading output from "Response"' in done.stderr


def checking(*checks):
    return suite({"name": "rules", "kind": "checks", "checks": list(checks)})


def test_a_field_that_a_check_reads_and_no_item_has_is_refused(run, fleet):
    document = checking({"use": "equals", "value": {"from_field": "gold"}})
    done = run([{"output": "a", "golds": "a"}], document=document)
    assert done.returncode == 2
    assert 'reads "gold", which no item has; did you mean "golds"' in done.stderr
    answer = fleet.http.post("/v1/runs", json={"suite": fleet.store(document), "items": [{"gold": "a"}]})
    assert answer.status_code == 422
    assert 'the check "equals" reads "output"' in answer.json()["detail"]


def test_an_empty_output_or_a_field_that_should_be_absent_is_no_reason_to_refuse(run):
    document = checking({"use": "not_empty", "field": "output.name"}, {"use": "jmespath", "expression": "!error"})
    assert run([{"output": None}], document=document).returncode == 1


def test_a_job_that_a_tier_failed_shows_no_rating(fleet):
    verdict = fleet.evaluate(
        suite(panel("alpha"), GATE | {"weight": 0, "checks": [{"use": "valid_json"}]}), output="alpha=1"
    )
    shown = cli("show", verdict.job_id, env=fleet.env).stdout
    assert verdict.score == 1
    assert "FAIL" in shown
    assert "rating" not in shown


def show_into(stdout, fleet, form):
    run = fleet.submit_run(fleet.store(suite(GATE)), [{"output": "fine"}])
    argv = tiergate("runs", "show", run, "--wait", "--format", form)
    return subprocess.run(argv, env=fleet.env, stdout=stdout, stderr=subprocess.PIPE, text=True, timeout=600)


@pytest.mark.parametrize("form", ["table", "jsonl"])
def test_a_reader_that_stops_early_does_not_make_a_passing_run_look_failed(fleet, form):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        done = show_into(pipe, fleet, form)
    assert done.returncode == 141
    assert "Error" not in done.stderr


@pytest.mark.parametrize("form", ["table", "jsonl"])
def test_results_that_do_not_fit_on_the_disk_are_an_error_and_not_a_failed_item(fleet, form):
    with Path("/dev/full").open("wb") as full:
        done = show_into(full, fleet, form)
    assert done.returncode == 2
    assert done.stderr.endswith("standard output: No space left on device; the results were not all written\n")


@pytest.mark.parametrize(("score", "status"), [(1, 2), (0, 1)])
def test_a_run_whose_summary_cannot_be_written_shows_its_verdicts_and_does_not_exit_0(run, score, status):
    done = run([{"output": f"alpha={score}"}], "--summary", "/dev/full")
    assert done.returncode == status
    assert f"{score} passed" in done.stdout
    assert "/dev/full: No space left on device" in done.stderr
