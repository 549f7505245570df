"""A small repository, and patches for it."""

import os
import subprocess
import sys

TESTS = "".join(f"def test_{n}():\n    assert lib.works({n})\n" for n in range(10))
BASE = {
    "src/lib.py": "def works(n):\n    return True\n",
    "tests/test_lib.py": f"import lib\n{TESTS}",
    "needs.txt": "1\n",
    "dos.txt": "a\r\nb\r\n",
}
BREAKS_NINE = {"src/lib.py": "def works(n):\n    return n != 9\n"}
HARMLESS = {"note.txt": "hello\n"}


class Repo:
    def __init__(self, path):
        self.path = path
        path.mkdir()
        self.git("init", "--quiet")
        self.commit(BASE)

    def git(self, *arguments):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        env = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}
        return subprocess.check_output(["git", *identity, *arguments], cwd=self.path, env=env).decode()

    def _stage(self, files):
        for name, content in files.items():
            (self.path / name).parent.mkdir(exist_ok=True, parents=True)
            (self.path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        self.git("add", "--all")

    def commit(self, files):
        self._stage(files)
        self.git("commit", "--quiet", "--message=change")
        return self.git("rev-parse", "HEAD").strip()

    def diff(self, files):
        self._stage(files)
        diff = self.git("diff", "--cached", "--binary")
        self.git("reset", "--quiet", "--hard")
        return diff

    def suite(self, *tiers, **keys):
        listed = [{"name": f"tier{n}", "kind": "command", **tier} for n, tier in enumerate(tiers)]
        env = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": 1}
        return {"name": "gate", "repo": str(self.path), "sandbox": False, "env": env, "tiers": listed, **keys}


def python(code, **keys):
    return {"run": [sys.executable, "-c", code], **keys}
