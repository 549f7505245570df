from contextlib import suppress

import psutil
import pytest

from tests.support.fleet import clean_environment
from tiergate_console.stack.parts import free_port


class Laptop:
    """An empty TIERGATE_HOME, and no Ollama of the user's own."""

    def __init__(self, folder):
        self.folder = folder
        self.home = folder / "a home"
        self.env = clean_environment(TIERGATE_HOME=self.home, OLLAMA_HOST=f"127.0.0.1:{free_port()}")

    def processes(self):
        """Whatever was started for this home. Redis and PostgreSQL rewrite their environment, but write to its logs."""
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if any(file.path.startswith(str(self.home / "logs")) for file in process.open_files()):
                    # Read now, since a short-lived one may be gone when a test looks.
                    process.info = process.as_dict(["name", "cmdline", "net_connections"], ad_value=[])
                    found.append(process)
        return found


@pytest.fixture
def laptop(tmp_path):
    laptop = Laptop(tmp_path)
    yield laptop
    for process in laptop.processes():
        with suppress(psutil.Error):
            process.kill()
