import json
import shutil
import subprocess
import sys
import tarfile
import tomllib
import venv
from pathlib import Path

import pytest

from tests.support.repositories import Repo

ROOT = Path(__file__).parents[2]
PROGRAM = """
import importlib.metadata, json, tiergate
suite = {"name": "thin", "extend": "plan"}
item = {"input": "Why?", "output": "Look it up."}
outcomes = [tiergate.Client().evaluate(each, item).outcome for each in ("plan", suite)]
print(json.dumps([outcomes, [each.name.lower() for each in importlib.metadata.distributions()]]))
"""


def build(target, project, folder):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", target, "-d", folder], cwd=project, check=True)


def wheel(folder):
    """By way of the source archive, as `python -m build` does it."""
    build("sdist", ROOT / "producer", folder)
    with tarfile.open(*folder.glob("*.tar.gz")) as archive:
        archive.extractall(folder / "source", filter="data")
    build("wheel", *(folder / "source").iterdir(), folder)
    return next(folder.glob("*.whl"))


def git_url(folder):
    repo = Repo(folder / "repo")
    for name in ("producer", "models", "config"):
        shutil.copytree(ROOT / name, repo.path / name, ignore=shutil.ignore_patterns("__pycache__"))
    repo.commit({})
    return f"git+file://{repo.path}#subdirectory=producer"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_it_installs_into_an_empty_environment_and_gets_a_verdict(fleet, tmp_path, source):
    venv.create(tmp_path / "venv", symlinks=True)
    python = tmp_path / "venv/bin/python"
    pip = [sys.executable, "-m", "pip", "--python", python, "install", "--quiet", "--no-compile"]
    subprocess.run([*pip, "--constraint", ROOT / "constraints.txt", source(tmp_path)], check=True)
    outcomes, installed = json.loads(subprocess.check_output([python, "-c", PROGRAM], cwd=tmp_path, env=fleet.env))
    assert outcomes == ["pass", "pass"], installed
    assert len(installed) <= 15, installed
    assert not {"tiergate", "celery", "psycopg", "redis", "fastapi", "uvicorn"} & set(installed)


def test_neither_distribution_names_the_other_and_they_agree():
    whole, thin = (
        tomllib.loads((ROOT / path).read_text())["project"] for path in ("pyproject.toml", "producer/pyproject.toml")
    )
    assert thin["version"] == whole["version"]
    assert set(thin["dependencies"]) <= set(whole["dependencies"])
    assert "tiergate" not in str([whole["dependencies"], whole["optional-dependencies"]])
