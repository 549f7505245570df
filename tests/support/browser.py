"""A headless Chromium: the machine's own, or else one installed for the tests."""

import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support import debian

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def _own():
    return next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)


def _install():
    """From Debian's packages where we may; anywhere else, Playwright's own build in the user's cache."""
    debian.install("chromium")
    if not _own():
        subprocess.run([sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"], check=True)


@contextmanager
def chromium():
    if not _own():
        _install()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=_own(), args=QUIET)
