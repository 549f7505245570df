import json
import subprocess
import sys
from pathlib import Path

import yaml

from tests.support.apps import EQUALS
from tests.support.docs import blocks
from tests.support.repositories import Repo
from tiergate_console.stack.programs import program

GITHUB, GITLAB = blocks("how-to/gate-pull-requests.md", "yaml")


def test_actionlint_accepts_the_workflow_and_both_recipes_set_what_the_script_reads():
    done = subprocess.run([program("actionlint"), "-"], input=GITHUB, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")
    (step,) = (
        step for step in yaml.safe_load(GITHUB)["jobs"]["evaluate"]["steps"] if "compare.sh" in step.get("run", "")
    )
    assert {"BASE", "NAME"} <= step["env"].keys() & yaml.safe_load(GITLAB)["evaluate"]["variables"].keys()


def test_the_script_passes_a_harmless_change_and_names_what_the_others_broke(fleet, tmp_path):
    repo, (script,) = Repo(tmp_path / "a repo"), blocks("how-to/gate-pull-requests.md", "sh")
    items = "\n".join(json.dumps({"id": f"q{n}", "input": n, "reference": n}) for n in range(12))
    files = {"evals/suite.yaml": yaml.safe_dump(EQUALS), "evals/items.jsonl": items}
    base = repo.commit(files | {"app.py": 'def answer(item): return item["input"]'})
    env = fleet.env | {"BASE": base, "NAME": "pr", "TMPDIR": str(tmp_path)}
    env |= {"PATH": f"{Path(sys.executable).parent}:{env['PATH']}", "TIERGATE_API_KEY": fleet.new_key("pull requests")}
    for answer, status, said in [
        ('item["input"] + 0', 0, "No significant regression"),
        ('item["input"] % 11', 1, "**Now fail (1)**\n\n- `q11`"),
        ('[*range(11)][item["input"]]', 3, "**Inconclusive (1)**\n\n- `q11`"),
    ]:
        repo.commit({"app.py": f"def answer(item): return {answer}"})
        done = subprocess.run(["sh", "-c", script], cwd=repo.path, env=env, capture_output=True, text=True)
        assert done.returncode == status, done.stderr
        assert said in (repo.path / "report.md").read_text(), done.stderr
