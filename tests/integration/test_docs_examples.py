import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tiergate_config.suite_loading import resolve_suite

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(), re.DOTALL)


def test_the_curl_examples_run(fleet):
    (script,) = blocks("api.md", "sh")
    answers = [subprocess.check_output(["sh", "-ec", command], env=fleet.env) for command in script.split("\n\n")]
    job, run, listing = map(json.loads, answers)
    assert (job["verdict"]["outcome"], run["name"], "items" in listing) == ("pass", "nightly", True)


def test_the_python_examples_run(fleet):
    said = subprocess.check_output(
        [sys.executable, "-c", "\n".join(blocks("client.md", "python"))], env=fleet.env, text=True
    )
    assert said.startswith("pass 0.95 continue\nSTRONG_PASS 0.95\n['fail', 'pass']")


@pytest.mark.parametrize(("page", "name"), [("suites.md", "support-answers"), ("research-agents.md", "my-answer")])
def test_the_suites_in_the_docs_are_valid(page, name):
    assert resolve_suite(yaml.safe_load(blocks(page, "yaml")[0])).name == name
