import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from tiergate_console.stack.attach import attach

ROOT = Path(__file__).parents[2]


def without_figures(text):
    """An item near the threshold may fall on either side of it, from one CPU to the next."""
    return re.sub(r"\d+", "N", text)


def test_each_command_of_the_tutorial_does_what_it_says(laptop):
    blocks = re.findall(r"```(\w*)\n(.*?)```", (ROOT / "docs/tutorial.md").read_text(), re.DOTALL)
    (_, set_up), *steps = blocks
    folder = shutil.copytree(ROOT / set_up.split()[-1], laptop.folder / "tutorial")
    env = laptop.env | {"PATH": f"{Path(sys.executable).parent}:{laptop.env['PATH']}"}
    done = []
    with attach(laptop.home):
        for language, text in steps:
            if language:
                done.append(subprocess.run(["sh", "-ec", text], cwd=folder, env=env, capture_output=True, text=True))
            for line in [] if language else text.splitlines():
                assert without_figures(line) in without_figures(done[-1].stdout), done[-1]
    assert [each.returncode for each in done] == [1, 0, 0, 0, 0, 1]
    assert "3 passed, 1 failed" in done[-1].stdout
    assert ElementTree.parse(folder / "tiergate.xml").getroot().get("tests") == "3"
