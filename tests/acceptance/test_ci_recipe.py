import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import yaml

from tests.support.repositories import BREAKS_NINE, HARMLESS, Repo, python

DOCS = Path(__file__).parents[2] / "docs/how-to/gate-code-changes.md"


def test_the_documented_recipe_gates_four_changes_in_a_row(laptop):
    (recipe,) = re.findall(r"```sh\n(.*?)```", DOCS.read_text().partition("## In CI")[2], re.S)
    origin = Repo(laptop.folder / "origin")
    gate = origin.suite(python("import lib; assert lib.works(9)"), repo=".", ref="gate-base")
    origin.commit({"gate.yaml": yaml.safe_dump(gate), ".gitignore": ".gate.yaml\ntiergate.xml\n"})
    origin.git("branch", "--move", "--force", "main")
    job = Repo(laptop.folder / "job")
    job.git("remote", "add", "origin", str(origin.path))
    job.git("fetch", "--quiet", "origin")
    env = laptop.env | {"PATH": f"{Path(sys.executable).parent}:{laptop.env['PATH']}"}
    results = []
    for change in (HARMLESS, BREAKS_NINE, BREAKS_NINE, HARMLESS):
        job.git("checkout", "--quiet", "--detach", "origin/main")
        job.commit(change)
        status = subprocess.run(["sh", "-ec", recipe], cwd=job.path, env=env, capture_output=True).returncode
        report = ElementTree.parse(job.path / "tiergate.xml").getroot()
        results.append((status, report.get("failures"), report.get("errors")))
    assert results == [(0, "0", "0"), (1, "1", "0"), (1, "1", "0"), (0, "0", "0")]
