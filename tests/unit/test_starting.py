import subprocess
import sys


def test_a_control_worker_starts_without_the_slow_imports_that_it_does_not_use():
    slow = ["alembic", "fastapi", "ollama", "sqlalchemy.orm"]
    code = f"import sys, tiergate_worker.main; print([name for name in {slow} if name in sys.modules])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
