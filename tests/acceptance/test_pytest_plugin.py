import subprocess
import sys

from tiergate_console.stack.parts import free_port

TESTS = """
import tiergate

def test_passes():
    tiergate.assert_passes("suite.yaml", {"output": "calm"})

def test_a_plain_client_finds_the_stack(tiergate_client):
    assert tiergate.Client().evaluate("suite.yaml", {"output": "calm"}).outcome == "pass"

def test_helper_fails():
    tiergate.assert_passes("suite.yaml", {"output": "one!"})

def test_plain_assertion_fails(tiergate_client):
    assert tiergate_client.evaluate("suite.yaml", {"output": "two!"}).outcome == "pass"
"""
PLUGIN = """
import tiergate

@tiergate.check
def calm(item):
    return tiergate.CheckResult(passed="!" not in item.output, message=f"it shouts {item.output}")
"""


def test_a_local_stack_lasts_for_the_test_run_and_failures_print_their_scorecards(laptop):
    (laptop.folder / "test_mine.py").write_text(TESTS)
    (laptop.folder / "mine.py").write_text(PLUGIN)
    (laptop.folder / "suite.yaml").write_text(
        "name: s\nplugins: [mine]\ntiers: [{name: t, kind: checks, checks: [{use: calm}]}]"
    )
    env = laptop.env | {"HTTP_PROXY": f"http://127.0.0.1:{free_port()}", "NO_PROXY": "", "no_proxy": ""}
    done = subprocess.run([sys.executable, "-m", "pytest"], cwd=laptop.folder, env=env, capture_output=True, text=True)
    assert "2 failed, 2 passed" in done.stdout, done.stdout
    failures = done.stdout.partition("short test summary")[0]
    assert [failures.count(f"calm failed (medium)  it shouts {text}") for text in ("one!", "two!")] == [1, 1]
    assert laptop.processes() == []
