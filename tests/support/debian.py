"""Programs from Debian's packages."""

import fcntl
import os
import re
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

LEAN = "--no-install-recommends"


@contextmanager
def _apt():
    """Two test files run at a time, and apt takes one caller."""
    with Path(tempfile.gettempdir(), f"tiergate-apt-{os.geteuid()}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if os.geteuid() == 0:
            subprocess.run(["apt-get", "update", "-qq"])
        yield


def install(package):
    """Where we may."""
    if os.geteuid() == 0 and shutil.which("apt-get"):
        with _apt():
            env = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
            subprocess.run(["apt-get", "install", "-qq", LEAN, package], env=env)


def unpack(package, folder):
    """With what the machine lacks for it. This takes no rights and starts no service. Gives the settings to run it."""
    assert shutil.which("apt-get"), f"install {package}, and put it on PATH"
    with _apt():
        plan = subprocess.run(["apt-get", "install", "--simulate", LEAN, package], capture_output=True, text=True)
        lacking = re.findall(r"^Inst (\S+)", plan.stdout, re.MULTILINE)
        subprocess.run(["apt-get", "download", "-qq", *{package, *lacking}], cwd=folder, check=True)
    for archive in folder.glob("*.deb"):
        subprocess.run(["dpkg-deb", "--extract", archive, folder], check=True)
    return {"LD_LIBRARY_PATH": ":".join(map(str, folder.glob("usr/lib/*-linux-gnu")))}
