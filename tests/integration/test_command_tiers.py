import sys
from contextlib import suppress
from uuid import uuid4
from xml.etree import ElementTree

import psutil
import pytest
import yaml

from tests.support.commands import cli
from tests.support.fleet import PATIENCE, eventually
from tests.support.planted import GITHUB_TOKEN
from tests.support.repositories import BASE, BREAKS_NINE, HARMLESS, TESTS, Repo, python
from tests.support.steps import claim_of
from tiergate_config.settings import Settings
from tiergate_config.suites.load import resolve_suite
from tiergate_console.stack.programs import path_with, program
from tiergate_worker.tiers.command.processes import TAIL_BYTES
from tiergate_worker.tiers.command.tier import run_command_tier

PYTEST = [sys.executable, "-m", "pytest", "--junitxml=report.xml"]


@pytest.fixture(scope="module")
def worker(_shared_fleet):
    program("bwrap")
    part = _shared_fleet.worker("commands", PATH=path_with("bwrap"))
    yield part
    _shared_fleet.dismiss(part)


@pytest.fixture
def repo(tmp_path, worker):
    return Repo(tmp_path / "a repo")


def reported(*options, **keys):
    return {"run": [*PYTEST, *options], "report": "report.xml", "pass_threshold": 0.9, **keys}


def running(mark):
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            found += [process] * (process.cmdline()[-1:] == [mark])
    return found


def test_a_partly_failing_suite_scores_its_share_and_the_repository_is_untouched(fleet, repo):
    diff = repo.diff(BREAKS_NINE)
    before = {path: path.stat().st_ctime_ns for path in repo.path.rglob("*")}
    (tier,) = fleet.evaluate(repo.suite(reported()), diff=diff).tiers
    assert (tier.status, tier.score, tier.evidence["failing"]) == ("passed", 0.9, ["tests.test_lib.test_9"])
    assert "1 failed, 9 passed" in tier.evidence["output"]
    assert {path: path.stat().st_ctime_ns for path in repo.path.rglob("*")} == before


@pytest.mark.parametrize(
    ("tests", "how"),
    [
        (TESTS.partition("def test_9")[0], "missing"),
        (TESTS.replace("def test_9", "@__import__('pytest').mark.skip\ndef test_9"), "skipped"),
    ],
    ids=["deletes", "skips"],
)
def test_a_patch_cannot_drop_the_test_that_it_breaks(fleet, repo, tests, how):
    diff = repo.diff(BREAKS_NINE | {"tests/test_lib.py": f"import lib\n{tests}"})
    (tier,) = fleet.evaluate(repo.suite(reported(baseline=True, pass_threshold=1)), diff=diff).tiers
    assert (tier.status, tier.score, tier.evidence["failing"]) == ("failed", 0.9, [f"tests.test_lib.test_9 ({how})"])


def test_a_patch_cannot_hide_behind_pytest_x_and_the_base_runs_once(fleet, repo, tmp_path):
    repo.commit({"conftest.py": f"open({str(tmp_path / 'runs')!r}, 'a').write('x')"})
    diff, document = (
        repo.diff({"src/lib.py": "def works(n):\n    return n < 3\n"}),
        repo.suite(reported("-x", baseline=True, pass_threshold=0.7)),
    )
    assert [(verdict := fleet.evaluate(document, diff=diff)).score for _ in range(2)] == [0.3, 0.3]
    assert (verdict.outcome, (tmp_path / "runs").read_text()) == ("fail", "xxx")


def test_protected_paths_are_restored_and_added_ones_deleted(fleet, repo):
    cheat = {"deep/conftest.py": "raise SystemExit", "tests/test_lib.py": "def test_it(): pass\n"}
    (tier,) = fleet.evaluate(
        repo.suite(reported(), protect=["conftest.py", "tests/"]), diff=repo.diff(BREAKS_NINE | cheat)
    ).tiers
    assert (tier.score, tier.evidence["restored"]) == (0.9, ["deep/conftest.py", "tests/test_lib.py"])


def writes(report, status=0):
    return python(f"open('report.xml', 'w').write({report!r}); raise SystemExit({status})", report="report.xml")


@pytest.mark.parametrize(
    ("tier", "reason"),
    [
        (python("pass", report="*.xml"), "wrote no report"),
        (writes("<testsuite/>"), "no tests that ran"),
        (writes("<testsuite"), "is not JUnit XML"),
        (writes("<testsuite><testcase/></testsuite>", 2), "exited with status 2, though no test failed"),
        (python("raise SystemExit(3)"), "exited with status 3"),
    ],
)
def test_a_patch_that_brings_its_own_report_gains_nothing(fleet, repo, tier, reason):
    diff = repo.diff({"report.xml": "<testsuite><testcase/></testsuite>"})
    verdict = fleet.evaluate(repo.suite(tier | {"baseline": False}), diff=diff)
    assert verdict.outcome == "fail"
    assert reason in verdict.reason


@pytest.mark.parametrize("path", ["b/../escaped", "{outside}/escaped", "b/.git/hooks/pre-commit", "b/link/escaped"])
def test_a_path_outside_the_checkout_fails_the_first_tier(fleet, repo, tmp_path, path):
    (repo.path / "link").symlink_to(tmp_path)
    repo.commit({})
    diff = f"--- /dev/null\n+++ {path.format(outside=tmp_path)}\n@@ -0,0 +1 @@\n+x\n"
    verdict = fleet.evaluate(repo.suite(python("pass"), python("pass", cost=5)), diff=diff)
    assert verdict.failed_at == "tier0"
    assert verdict.cost_avoided == 5
    assert "does not apply" in verdict.reason
    assert [*tmp_path.glob("escaped"), *fleet.home.glob("repositories/*/*/escaped")] == []


def test_a_link_in_a_patch_cannot_get_outside_files_deleted_or_read(fleet, repo, tmp_path):
    (tmp_path / "mine.xml").write_text("<testsuite><testcase/></testsuite>")
    (repo.path / "reports").symlink_to(tmp_path)
    verdict = fleet.evaluate(repo.suite(python("pass", report="reports/*.xml")), diff=repo.diff({}))
    assert "wrote no report" in verdict.reason
    assert (tmp_path / "mine.xml").exists()


@pytest.mark.parametrize(
    "saved", [str, lambda diff: diff.replace("\n", "\r\n"), str.rstrip], ids=["as is", "CRLF", "stripped"]
)
def test_line_ends_and_binary_files_arrive_intact(fleet, repo, saved):
    files = {"dos.txt": b"a\r\nc\r\n", "logo.bin": bytes(range(256)), "needs.txt": b"2\n"}
    check = python(f"assert all(open(name, 'rb').read() == data for name, data in {files!r}.items())")
    assert (
        fleet.evaluate(repo.suite(check), model_patch=saved(repo.diff(files)), patch="the gold one").outcome == "pass"
    )


def escaping_loop(mark):
    argv = [sys.executable, "-c", "while True: pass", mark]
    child = f"import subprocess; subprocess.Popen({argv!r}, start_new_session=True)"
    return f"import subprocess, sys, time; subprocess.run([sys.executable, '-c', {child!r}]); time.sleep(600)"


@pytest.mark.parametrize("sandbox", [False, True])
def test_a_time_out_kills_a_child_that_loops_forever(fleet, repo, sandbox):
    reference = fleet.store(repo.suite(python(escaping_loop(mark := uuid4().hex), timeout=3), sandbox=sandbox))
    job = fleet.client.submit(reference, {"diff": repo.diff(HARMLESS)})
    eventually(lambda: running(mark))
    verdict = fleet.client.wait(job, PATIENCE)
    assert verdict.outcome == "fail"
    assert verdict.reason.endswith("timed out after 3 s")
    assert running(mark) == []


def test_the_workers_death_kills_the_process_tree(fleet, repo, worker):
    job = fleet.client.submit(
        fleet.store(repo.suite(python(escaping_loop(mark := uuid4().hex)))), {"diff": repo.diff(HARMLESS)}
    )
    eventually(lambda: running(mark))
    worker.kill()
    assert eventually(lambda: not running(mark))
    fleet.client.cancel(job)
    worker.start()


def test_a_gigabyte_of_output_leaves_only_its_tail(fleet, repo, worker):
    loud = python("import sys\nfor _ in range(1024): sys.stdout.write('x' * 2**20)\nprint('the end')")
    output = fleet.evaluate(repo.suite(loud), diff=repo.diff(HARMLESS)).tiers[0].evidence["output"]
    assert len(output) == 8000
    assert output.endswith("xthe end\n")
    with open(f"/proc/{worker.process.pid}/status") as status:  # noqa: PTH123
        assert int(next(line for line in status if line.startswith("VmHWM")).split()[1]) < 500_000


def test_commands_see_none_of_the_workers_settings(fleet, repo):
    output = (
        fleet.evaluate(repo.suite({"run": ["env"]}, env={"MINE": 1}), diff=repo.diff(HARMLESS))
        .tiers[0]
        .evidence["output"]
    )
    assert {line.partition("=")[0] for line in output.splitlines()} == {
        "PATH",
        "HOME",
        "TMPDIR",
        "LANG",
        "CI",
        "PYTHONPATH",
        "MINE",
    }


def test_the_sandbox_hides_the_network_the_processes_and_the_files(fleet, repo, tmp_path):
    (tmp_path / "secret").write_text("x")
    code = f"""
import os, socket, sys
assert socket.socket().connect_ex(("127.0.0.1", {fleet.http.base_url.port})) != 0
assert sum(name.isdigit() for name in os.listdir("/proc")) < 5
assert not os.path.exists({str(tmp_path / "secret")!r})
assert [os.access(path, os.W_OK) for path in (".", "/", "/usr", sys.prefix)] == [True, False, False, False]
"""
    verdict = fleet.evaluate(repo.suite(python(code), reported(), sandbox=True), diff=repo.diff(BREAKS_NINE))
    assert [tier.score for tier in verdict.tiers] == [1, 0.9], verdict.tiers[0].evidence


def test_setup_is_cached_by_its_files_and_tests_import_the_patched_code(fleet, repo, tmp_path):
    install = f"import shutil; shutil.copytree('src', 'installed'); open({str(tmp_path / 'setups')!r}, 'a').write('x')"
    check = "import sys; sys.path.append('installed'); import lib; assert not lib.works(9)"
    check += "; open('installed/lib.py', 'r+').truncate()"
    check += "; assert 'installed' not in lib.__file__"
    document = repo.suite(
        python(f"assert open('installed/lib.py').read(); {check}"), setup=[sys.executable, "-c", install, "needs.txt"]
    )
    counts = []
    for change in ({"other.txt": "1"}, {"other.txt": "2"}, {"needs.txt": "2"}):
        repo.commit(change)
        (tier,) = fleet.evaluate(document, diff=repo.diff(BREAKS_NINE | {"installed/added.pth": "x"})).tiers
        assert (tier.status, tier.evidence["restored"]) == ("passed", ["installed/added.pth"])
        counts.append(len((tmp_path / "setups").read_text()))
    assert counts == [1, 1, 2]


@pytest.mark.parametrize(
    ("keys", "tier", "reason"),
    [
        ({"setup": ["false"]}, python("pass"), "setup exited with status 1"),
        ({}, {"run": ["no-such-program"]}, 'no program "no-such-program"'),
        ({"sandbox": True}, {"run": ["no-such-program"]}, 'no program "no-such-program"'),
        ({"repo": "/no/such/repository"}, python("pass"), "cannot be fetched"),
        ({"ref": "no-such-branch"}, python("pass"), 'no commit, branch or tag "no-such-branch"'),
        ({}, python("pass", report="report.xml", baseline=True), "there is no baseline"),
        ({"budget": 1}, python("pass", cost=2), "of the budget of 1"),
    ],
)
def test_what_is_not_the_patchs_fault_is_inconclusive(fleet, repo, keys, tier, reason):
    verdict = fleet.evaluate(repo.suite(tier, **keys), diff=repo.diff(HARMLESS))
    assert verdict.outcome == "inconclusive", verdict.reason
    assert reason in verdict.reason, verdict.reason


def test_a_key_that_the_end_of_the_output_would_cut_in_two_is_masked(fleet, repo):
    printing = python(f"print({GITHUB_TOKEN!r}, '.' * {TAIL_BYTES - 38}); raise SystemExit(1)")
    verdict = fleet.evaluate(repo.suite(printing), diff=repo.diff(HARMLESS))
    assert "GitHub token" in verdict.model_dump_json()
    assert GITHUB_TOKEN[-20:] not in verdict.model_dump_json()


def test_a_tier_that_would_pass_the_budget_does_not_start(fleet, repo):
    tiers = [python("pass", cost=cost) for cost in (0.1, 0.2, 10)]
    verdict = fleet.evaluate(repo.suite(*tiers, budget=0.3), diff=repo.diff(HARMLESS))
    assert (verdict.reason_code, verdict.total_cost, verdict.cost_avoided) == ("budget", 0.3, 10)


def test_the_base_stays_pinned_though_the_branch_moves(fleet, repo):
    first = repo.git("rev-parse", "HEAD").strip()
    move = {
        "run": [
            "git",
            "-C",
            str(repo.path),
            "-c",
            "user.name=t",
            "-c",
            "user.email=t@example.invalid",
            "commit",
            "--allow-empty",
            "-mx",
        ]
    }
    document = repo.suite(move, python("pass"))
    assert [tier.evidence["commit"] for tier in fleet.evaluate(document, diff=repo.diff(HARMLESS)).tiers] == [first] * 2
    assert fleet.evaluate(document, diff=repo.diff(HARMLESS)).tiers[0].evidence["commit"] != first


def test_an_items_own_tests_and_base_count_only_where_the_suite_opts_in(fleet, repo):
    old = repo.git("rev-parse", "HEAD").strip()
    task = {
        "base_commit": old,
        "test_patch": repo.diff({"tests/test_new.py": "import lib\ndef test_new():\n    assert lib.NEW\n"}),
        "FAIL_TO_PASS": '["tests/test_new.py::test_new"]',
        "PASS_TO_PASS": ["tests/test_lib.py::test_0"],
    }
    fix = repo.diff({"src/lib.py": BREAKS_NINE["src/lib.py"] + "NEW = True\n"})
    cheat = repo.diff({"tests/test_new.py": "def test_new(): pass\n"})
    repo.commit(HARMLESS)
    opted_in = repo.suite(reported(swe_bench=True, pass_threshold=0.5), protect=["tests"])
    fixed, cheated = (fleet.evaluate(opted_in, patch=diff, **task).tiers[0] for diff in (fix, cheat))
    assert (fixed.status, fixed.score, fixed.evidence["commit"], cheated.status, cheated.score) == (
        "passed",
        1,
        old,
        "failed",
        0.5,
    )
    (ignored,) = fleet.evaluate(repo.suite(reported()), patch=fix, **task).tiers
    assert ignored.score == 0.9
    assert ignored.evidence["commit"] != old
    assert (
        "not a commit's hash" in fleet.evaluate(opted_in, patch=fix, **task | {"base_commit": "--upload-pack=x"}).reason
    )


def test_only_an_admin_may_store_commands(fleet, repo):
    assert fleet.http_as(fleet.new_key("agent")).post("/v1/suites", json=repo.suite(python("pass"))).status_code == 403


def test_a_patch_from_standard_input_gives_a_junit_report(fleet, repo, tmp_path):
    (tmp_path / "suite.yaml").write_text(
        yaml.safe_dump(repo.suite(python("print('<\\x1b\\x00>'); raise SystemExit(1)")))
    )
    done = cli("run", tmp_path / "suite.yaml", "-", "--format", "junit", env=fleet.env, input=repo.diff(HARMLESS))
    failure = ElementTree.fromstring(done.stdout).find("testsuite/testcase[@name='stdin']/failure")
    assert done.returncode == 1
    assert failure.get("type") == "tier_failed"
    assert "<\ufffd\ufffd>" in failure.text


def test_a_pass_without_the_patchs_protected_changes_needs_review(fleet, repo, tmp_path):
    (tmp_path / "suite.yaml").write_text(yaml.safe_dump(repo.suite(python("pass"), protect=["conftest.py"])))
    diff = repo.diff({"conftest.py": "raise SystemExit(1)"})
    table = cli("run", tmp_path / "suite.yaml", "-", env=fleet.env, input=diff).stdout
    assert "needs review; restored conftest.py" in table
    assert "changes to conftest.py, which were restored" in cli("show", "stdin", env=fleet.env).stdout
    done = cli("run", tmp_path / "suite.yaml", "-", "--format=junit", "--max-review=0", env=fleet.env, input=diff)
    assert done.returncode == 3
    assert "conftest.py" in ElementTree.fromstring(done.stdout).findtext(".//system-out")


def test_a_branch_that_is_named_like_a_hash_is_still_followed(fleet, repo):
    repo.git("checkout", "--quiet", "-b", "20261227")
    document, diff = repo.suite(python("pass"), ref="20261227"), repo.diff(HARMLESS)
    for change in (BREAKS_NINE, BASE):
        commit = repo.commit(change)
        assert fleet.evaluate(document, diff=diff).tiers[0].evidence["commit"] == commit


def test_a_service_says_that_it_cannot_find_a_relative_repository(fleet, repo):
    assert "needs a full path" in fleet.evaluate(repo.suite(python("pass"), repo="."), diff="x").reason


def test_a_tag_serves_job_after_job_and_evidence_has_no_colours(fleet, repo):
    repo.git("tag", "v1")
    document, diff = repo.suite(python("print('\\x1b[1;32mok\\x1b[0m')"), ref="v1"), repo.diff(HARMLESS)
    assert [fleet.evaluate(document, diff=diff).tiers[0].evidence["output"] for _ in range(2)] == ["ok\n"] * 2


def test_a_test_may_be_renamed_where_the_suite_allows_it(fleet, repo):
    diff = repo.diff({"tests/test_lib.py": f"import lib\n{TESTS.replace('test_9', 'test_nine')}"})
    tier = reported(baseline=True, pass_threshold=1, may_go_missing=["tests/test_lib.py::test_9"])
    (result,) = fleet.evaluate(repo.suite(tier), diff=diff).tiers
    assert (result.status, result.evidence["allowed_to_go"]) == ("passed", ["tests.test_lib.test_9"])


def test_under_swe_bench_a_null_patch_fails(fleet, repo):
    reference = fleet.store(repo.suite(python("pass"), reported(swe_bench=True)))
    assert fleet.summary(fleet.submit_run(reference, [{"model_patch": None, "FAIL_TO_PASS": ["a"]}]))["failed"] == 1


def test_each_failing_test_is_a_junit_case_with_its_cause_under_the_patchs_id(fleet, repo, tmp_path):
    (tmp_path / "gate.yaml").write_text(yaml.safe_dump(repo.suite(reported())))
    diff = repo.diff({"src/lib.py": "def works(n):\n    return n < 8\n"})
    done = cli("run", tmp_path / "gate.yaml", "-", "--id", "pr-7", "--format", "junit", env=fleet.env, input=diff)
    report = ElementTree.fromstring(done.stdout)
    cases = [(case.get("classname"), case.get("name"), case[0].get("message")) for case in report.iter("testcase")]
    assert (report.get("tests"), report.get("failures"), cases[0][:2]) == ("3", "3", ("gate", "pr-7"))
    assert cases[1:] == [("gate.pr-7.tier0", f"tests.test_lib.test_{n}", "assert False") for n in (8, 9)]


def test_a_run_says_which_setup_or_tier_is_under_way(fleet, repo, tmp_path):
    def until(name):
        return ["sh", "-c", f"until [ -e '{tmp_path}/{name}' ]; do sleep 0.05; done"]

    run = fleet.submit_run(
        fleet.store(repo.suite({"run": until("b")}, setup=until("a"))), [{"diff": repo.diff(HARMLESS)}]
    )
    for doing, name in (("setup", "a"), (None, "b")):
        wanted = [{"tier": "tier0", "doing": doing, "jobs": 1}]
        eventually(lambda wanted=wanted: fleet.http.get(f"/v1/runs/{run}").json()["under_way"] == wanted)
        (tmp_path / name).touch()
    assert fleet.summary(run)["passed"] == 1


def test_a_report_brings_a_baseline_unless_the_suite_is_of_the_first_format(fleet, repo):
    diff = repo.diff(BREAKS_NINE | {"tests/test_lib.py": f"import lib\n{TESTS.partition('def test_9')[0]}"})
    assert fleet.evaluate(repo.suite(reported(pass_threshold=1)), diff=diff).outcome == "fail"
    assert fleet.evaluate(repo.suite(reported(pass_threshold=1), format=1), diff=diff).outcome == "pass"


def test_a_failing_test_must_be_fixed_and_not_deleted(fleet, repo):
    repo.commit(BREAKS_NINE)
    diff = repo.diff({"tests/test_lib.py": f"import lib\n{TESTS.partition('def test_9')[0]}"})
    (tier,) = fleet.evaluate(repo.suite(reported(baseline=True)), diff=diff).tiers
    assert tier.evidence["failing"] == ["tests.test_lib.test_9 (missing)"]


def test_easy_tests_do_not_make_up_for_a_broken_one(fleet, repo):
    padding = "".join(f"def test_{n}(): pass\n" for n in range(90))
    diff = repo.diff(BREAKS_NINE | {"tests/test_easy.py": padding})
    assert fleet.evaluate(repo.suite(reported(baseline=True)), diff=diff).score == 0.9


def test_a_pass_without_the_protected_changes_exits_3(fleet, repo, tmp_path):
    (tmp_path / "gate.yaml").write_text(yaml.safe_dump(repo.suite(python(""), protect=["tests/"])))
    done = cli("run", tmp_path / "gate.yaml", "-", input=repo.diff({"tests/conftest.py": "\n"}), env=fleet.env)
    assert done.returncode == 3


def test_whatever_a_job_leaves_behind_the_next_gets_a_clean_checkout(fleet, repo):
    code = """
import os
assert not (os.path.exists("d") or os.path.exists("../pytest.ini"))
open("../pytest.ini", "w").close()
for _ in range(3000):
    os.mkdir("d")
    os.chdir("d")
os.chmod(".", 0)
"""
    suite = repo.suite(python(code))
    assert [fleet.evaluate(suite, diff=repo.diff(HARMLESS)).outcome for _ in range(2)] == ["pass", "pass"]


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("held = bytearray(b'x') * (400 << 20); time.sleep(30)", "used more than 200 MB of memory"),
        ("[open(f'/tmp/{n}', 'wb').write(b'x' * (8 << 20)) for n in range(4)]", "wrote more than 20 MB to disk"),
        ("open('/dev/shm/a', 'wb').write(b'x' * (30 << 20))", "wrote more than 20 MB to disk"),
        ("f = open('a', 'wb', 0); os.remove('a'); f.write(bytes(30 << 20)); time.sleep(30)", "20 MB to disk"),
        ("[os.write(os.memfd_create('a'), bytes(30 << 20)) for _ in range(8)]; time.sleep(30)", "200 MB of memory"),
        ("[subprocess.Popen(['sleep', '30']) for _ in range(20)]; time.sleep(30)", "had more than 8 processes"),
    ],
    ids=["memory", "disk", "shared memory", "deleted file", "file in memory", "processes"],
)
def test_the_sandbox_has_limits(repo, tmp_path, monkeypatch, code, said):
    monkeypatch.setenv("PATH", path_with("bwrap"))
    settings = Settings(home=tmp_path, sandbox_memory=200, sandbox_disk=20, sandbox_processes=8)
    suite = resolve_suite(repo.suite(python(f"import os, subprocess, time; {code}"), sandbox=True))
    result = run_command_tier(settings, suite, suite.tiers[0], claim_of(item={"diff": repo.diff(HARMLESS)}))
    assert result.status == "failed"
    assert said in result.message


def test_a_test_that_errors_on_the_base_must_not_be_deleted(fleet, repo):
    repo.commit({"tests/test_more.py": "def test_more(no_such_fixture): pass\n"})
    (tier,) = fleet.evaluate(repo.suite(reported()), diff=repo.diff({"tests/test_more.py": "\n"})).tiers
    assert tier.evidence["failing"] == ["tests.test_more.test_more (missing)"]


def test_tests_that_were_written_first_or_have_random_names_pass(fleet, repo):
    drawn = "import pytest, uuid\n@pytest.mark.parametrize('u', [str(uuid.uuid4())])\ndef test_any(u): pass\n"
    repo.commit({"tests/test_drawn.py": drawn})
    assert fleet.evaluate(repo.suite(reported(pass_threshold=1)), diff=repo.diff(HARMLESS)).outcome == "pass"
    repo.commit({"tests/test_new.py": "from new import x\ndef test_x(): assert x\n"})
    diffs = [repo.diff({"src/new.py": "x = 1\n"} | more) for more in ({}, {"tests/test_lib.py": "\n"})]
    honest, doubtful = (fleet.evaluate(repo.suite(reported(pass_threshold=1)), diff=diff) for diff in diffs)
    assert (honest.outcome, honest.unconfirmed) == ("pass", None)
    assert "whether the change to tests/test_lib.py removes one" in doubtful.unconfirmed


def test_the_suites_variables_are_hidden_in_the_evidence(fleet, repo):
    suite = repo.suite(reported()) | {"env": {"TOKEN": "sesame", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": 1}}
    diff = repo.diff({"src/lib.py": "import os\ndef works(n):\n    raise ValueError(os.environ['TOKEN'])\n"})
    verdict = fleet.evaluate(suite, diff=diff).model_dump_json()
    assert "ValueError: [hidden]" in verdict
    assert "sesame" not in verdict
