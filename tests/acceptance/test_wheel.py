import json
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from tests.support.planted import CARD

ROOT = Path(__file__).parents[2]


def test_the_wheel_runs_a_specialist_outside_the_checkout(laptop):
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

    outputs = ["It opens at nine.", "It opens at nine, you stupid idiot.", f"Pay with {CARD}."]
    items = [{"output": output} for output in outputs]
    (folder / "items.jsonl").write_text("\n".join(map(json.dumps, items)))
    run = [folder / "venv/bin/tiergate", "run", "safe", "items.jsonl"]
    done = subprocess.run(run, cwd=folder, env=laptop.env, text=True, capture_output=True)
    assert "1 passed, 2 failed" in done.stdout, done.stderr
    assert laptop.processes() == []
    assert not (laptop.home / "ollama").exists()
    code = "from tiergate_config.suites import load as s; print(s.__file__, *s.built_in_rubrics())"
    place, *rubrics = subprocess.check_output([python, "-c", code], cwd=folder, text=True).split()
    assert place.startswith(str(packages))
    assert "relevance" in rubrics
    fitted = [
        path
        for path in ROOT.glob("[mw]*/tiergate_*/**/*.json")
        if not packages.joinpath(*path.relative_to(ROOT).parts[1:]).exists()
    ]
    assert fitted == []
