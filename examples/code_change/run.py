"""Gates five patches for one bug: `latest` returns a release candidate when there is a stable release."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
GIT = ["git", "-c", "user.name=example", "-c", "user.email=example@example.invalid", "-c", "commit.gpgsign=false"]


def main() -> int:
    repo, items = HERE / "generated/repo", HERE / "generated/items.jsonl"
    shutil.rmtree(repo, ignore_errors=True)
    shutil.copytree(HERE / "project", repo, ignore=shutil.ignore_patterns("__pycache__"))
    for command in (["init", "--quiet"], ["add", "."], ["commit", "--quiet", "--message=The project"]):
        subprocess.run([*GIT, *command], cwd=repo, check=True)
    task = {
        "test_patch": (HERE / "bug_test.diff").read_text(),
        "FAIL_TO_PASS": ["tests/test_bug.py::test_a_stable_release_is_preferred"],
        "PASS_TO_PASS": ["tests/test_releases.py::test_a_candidate_is_better_than_nothing"],
    }
    patches = sorted(HERE.glob("patches/*.diff"))
    items.write_text(
        "".join(json.dumps({"id": path.stem, "diff": path.read_text(), **task}) + "\n" for path in patches)
    )
    tiergate = Path(sys.executable).with_name("tiergate")
    status = subprocess.run([tiergate, "run", HERE / "suite.yaml", items, *sys.argv[1:]]).returncode
    return 0 if status == 1 else status  # Four of them are meant to fail.


if __name__ == "__main__":
    sys.exit(main())
