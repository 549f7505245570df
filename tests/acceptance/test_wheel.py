import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_wheel_runs_a_suite_outside_the_checkout(laptop):
    folder = laptop.folder
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True)
    venv.create(folder / "venv", symlinks=True)
    python = folder / "venv/bin/python"
    pip = [sys.executable, "-m", "pip", "--python", python, "install", "--quiet", "--no-deps", "--no-index"]
    subprocess.run([*pip, *folder.glob("*.whl")], check=True)
    # The dependencies are borrowed. A folder named this way has its own .pth files ignored, and so the checkout.
    (packages,) = folder.glob("venv/lib/*/site-packages")
    assert {path.name for path in packages.iterdir() if not path.name.startswith("tiergate")} == set()
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))

    (folder / "suite.yaml").write_text("name: s\ntiers: [{name: gate, kind: checks, checks: [{use: not_empty}]}]")
    (folder / "items.jsonl").write_text('{"output": "x"}')
    run = [folder / "venv/bin/tiergate", "run", "suite.yaml", "items.jsonl"]
    assert "1 passed" in subprocess.check_output(run, cwd=folder, env=laptop.env, text=True)
    code = "from tiergate_config import suite_loading as s; print(s.__file__, *s.built_in_rubrics())"
    place, *rubrics = subprocess.check_output([python, "-c", code], cwd=folder, text=True).split()
    assert (place.startswith(str(packages)), "relevance" in rubrics) == (True, True)
