import os
import signal
import time

import pytest
from hypothesis import settings
from playwright.sync_api import expect

from tests.support.browser import chromium
from tests.support.commands import ForkedPart
from tests.support.fleet import PATIENCE, Fleet
from tests.support.model_server import ScriptedModels

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=100)
settings.load_profile("seeded")

Fleet.part = ForkedPart
TRACES = {"TIERGATE_TRACE_WAIT": 1, "TIERGATE_TRACE_URL": "https://traces.example.org/{trace_id}"}

# A shell's background job ignores Ctrl-C, and the commands that the tests run would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# A developer's own deployment must never be reached from a test.
for name in [name for name in os.environ if name.startswith(("TIERGATE_", "OLLAMA_"))]:
    del os.environ[name]


@pytest.fixture(scope="session")
def _model_servers():
    return ScriptedModels("alpha"), ScriptedModels("beta", "large", "llama3.1:8b", "qwen3:14b", "qwen3:30b")


@pytest.fixture(scope="session")
def _shared_fleet(tmp_path_factory, _model_servers):
    with Fleet(tmp_path_factory.mktemp("fleet"), TIERGATE_LEASE=5, **TRACES) as fleet:
        fleet.worker("control")
        for server in _model_servers:
            fleet.judge(server, TIERGATE_CONTEXT_SIZE="2048,large=4096")
        yield fleet


@pytest.fixture
def fleet(_shared_fleet, _model_servers):
    """A control worker, and a judge worker beside each of the servers `alpha` and `beta`."""
    for server in _model_servers:
        server.reset()
    _shared_fleet.db.run("DELETE FROM cached_replies")
    return _shared_fleet


@pytest.fixture
def alpha(fleet, _model_servers):
    return _model_servers[0]


@pytest.fixture
def beta(fleet, _model_servers):
    """Serves the models `beta` and `large`, and those of the built-in suites."""
    return _model_servers[1]


@pytest.fixture
def new_page():
    """Each page is of a browser with cookies of its own. None may throw an error, or open a dialog."""
    expect.set_options(timeout=PATIENCE * 1000)
    complaints = []
    with chromium() as browser:

        def opened(**options):
            page = browser.new_page(**options)
            page.set_default_timeout(PATIENCE * 1000)
            page.on("pageerror", complaints.append)
            page.on("dialog", complaints.append)
            page.on("console", lambda said: "Content Security Policy" in said.text and complaints.append(said.text))
            return page

        yield opened
    assert complaints == []


@pytest.fixture
def wait(monkeypatch):
    """Moves the clock on."""
    real, skipped = time.monotonic, []
    monkeypatch.setattr(time, "monotonic", lambda: real() + sum(skipped))
    return skipped.append
