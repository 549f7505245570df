import json
import subprocess
import sys

import pytest
import yaml

from tests.support.commands import cli
from tests.support.docs import blocks
from tiergate_config.suites.load import resolve_suite


def test_the_curl_examples_run(fleet):
    (script,) = blocks("reference/api.md", "sh")
    answers = [subprocess.check_output(["sh", "-ec", command], env=fleet.env) for command in script.split("\n\n")]
    job, run, listing = map(json.loads, answers)
    assert job["verdict"]["outcome"] == "pass"
    assert run["name"] == "nightly"
    assert "items" in listing


def test_the_python_examples_run(fleet):
    said = subprocess.check_output(
        [sys.executable, "-c", "\n".join(blocks("how-to/call-from-python.md", "python"))], env=fleet.env, text=True
    )
    assert said.startswith("pass 0.95 continue\nSTRONG_PASS 0.95\n['fail', 'pass']")


@pytest.mark.parametrize(("position", "name"), [(0, "support-answers"), (1, "my-answer"), (2, "my-rag")])
def test_the_suites_in_the_docs_are_valid(position, name):
    assert resolve_suite(yaml.safe_load(blocks("how-to/write-a-suite.md", "yaml")[position])).name == name


def test_the_plug_ins_in_the_docs_run(fleet, tmp_path):
    code = blocks("how-to/write-a-plugin.md", "python")
    assert [len(block.splitlines()) < 15 for block in code] == [True, True]
    (tmp_path / "mine.py").write_text("\n".join(code))
    (tmp_path / "suite.yaml").write_text(blocks("how-to/write-a-plugin.md", "yaml")[0])
    assert cli("suites", "check", tmp_path / "suite.yaml", env=fleet.env).returncode == 0
    document = yaml.safe_load(blocks("how-to/write-a-plugin.md", "yaml")[0]) | {"plugins": [f"{tmp_path}/mine"]}
    calm, loud = (fleet.evaluate(document, output=text) for text in ("Five words in all here!", "No!!!"))
    assert (calm.score, loud.failed_at, loud.tiers[0].checks[0].evidence) == (0.9, "calm", {"expected": 2, "actual": 3})
