"""Grades a layout scanner on eight synthetic repositories, then has a model judge its scan of one of them."""

import argparse
import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

import yaml
from repositories import REPOSITORIES, Repository, build
from scanner import scan

HERE = Path(__file__).resolve().parent
GENERATED = HERE / "generated"
JUDGED = "mixed-language"


def make_item(repository: Repository, root: Path) -> dict[str, Any]:
    truth = build(repository, root)
    return {
        "input": {"passes": repository.passes},
        "output": scan(root, repository.passes),
        "reference": truth,
        "output_schema": json.loads((HERE / "layout.schema.json").read_text()),
    }


def count_with_scc(root: Path) -> Any:
    return json.loads(subprocess.check_output(["scc", "--by-file", "--format", "json"], cwd=root))


def suite_without_critiques() -> Path:
    """A critique takes a CPU about ten seconds to write. Plug-ins are found beside a suite, so they are copied too."""
    shutil.copytree(HERE / "layout_checks", GENERATED / "layout_checks", ignore=shutil.ignore_patterns("__pycache__"))
    suite = yaml.safe_load((HERE / "suite.yaml").read_text()) | {"critique": "never"}
    path = GENERATED / "suite.yaml"
    path.write_text(yaml.safe_dump(suite, sort_keys=False))
    return path


def grade(*arguments: str | Path) -> int:
    status = subprocess.run([Path(sys.executable).with_name("tiergate"), "run", *arguments]).returncode
    return 0 if status == 1 else status  # A failed item is still a completed run.


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other arguments go to tiergate.", allow_abbrev=False)
    parser.add_argument("--model", default="hf:HuggingFaceTB/SmolLM2-1.7B-Instruct", help="the judges' model")
    parser.add_argument("--no-model", action="store_true", help="run only the checks")
    options, others = parser.parse_known_args()

    shutil.rmtree(GENERATED, ignore_errors=True)
    items = GENERATED / "items"
    items.mkdir(parents=True)
    if not (has_scc := shutil.which("scc")):
        print("scc is not on PATH, so the comparison with it is switched off.", file=sys.stderr)
    for repository in REPOSITORIES:
        root = GENERATED / "repositories" / repository.name
        item = make_item(repository, root)
        if has_scc:
            item["scc"] = count_with_scc(root)
        (items / f"{repository.name}.json").write_text(json.dumps(item, indent=2))

    status = grade(HERE / "suite.yaml", items, "--only", "programmatic", *others)
    if status or options.no_model:
        return status
    judged = GENERATED / "judged"
    judged.mkdir()
    shutil.copy(items / f"{JUDGED}.json", judged)
    print(f"Judging {JUDGED} with {options.model}.", file=sys.stderr)
    return grade(suite_without_critiques(), judged, "--model", options.model, *others)


if __name__ == "__main__":
    sys.exit(main())
