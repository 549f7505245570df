"""A headless Chromium: the machine's own, or else one installed for the tests."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def _own():
    return next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)


def _install():
    """From Debian's packages where we may; anywhere else, Playwright's own build in the user's cache."""
    if os.geteuid() == 0 and shutil.which("apt-get"):
        subprocess.run(["apt-get", "update", "-qq"])
        subprocess.run(
            ["apt-get", "install", "-qq", "--no-install-recommends", "chromium"],
            env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
        )
    if not _own():
        subprocess.run([sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"], check=True)


@contextmanager
def chromium():
    if not _own():
        _install()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=_own(), args=QUIET)
