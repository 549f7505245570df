"""What a command can see: its environment always, and under bubblewrap its files, processes and network too."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from tiergate_models.errors import Error

_SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"]
_SYSTEM += [
    f"/etc/{name}"
    for name in (
        "alternatives",
        "ld.so.cache",
        "passwd",
        "group",
        "hosts",
        "localtime",
        "nsswitch.conf",
        "ssl/certs",
        "pki/tls/certs",
        "pki/ca-trust",
    )
]
_FOR_NETWORK = ["/etc/resolv.conf", "/etc/pip.conf"]
_CONFINED = [
    "--unshare-all",
    "--die-with-parent",
    "--new-session",
    "--cap-drop",
    "ALL",
    "--proc",
    "/proc",
    "--dev",
    "/dev",
]
# How this host reaches the network, which `setup` needs and the code under test must not learn.
_NETWORK_SETTINGS = {
    "HTTP_PROXY",
    "HTTPS_PROXY",
    "NO_PROXY",
    "SSL_CERT_FILE",
    "SSL_CERT_DIR",
    "REQUESTS_CA_BUNDLE",
    "PIP_CERT",
    "NODE_EXTRA_CA_CERTS",
}


def _read_only(paths: Sequence[str]) -> list[str]:
    return [word for path in paths for word in ("--ro-bind-try", path, path)]


@cache
def _bubblewrap() -> str:
    """The path of a working bubblewrap, or an error. Only success is cached."""
    if (program := shutil.which("bwrap")) is None:
        raise Error("the suite asks for a sandbox, but bubblewrap is not installed on this worker")
    tried = subprocess.run(
        [program, *_CONFINED, *_read_only(_SYSTEM), "/bin/sh", "-c", ":"], capture_output=True, text=True
    )
    if tried.returncode:
        cause = f"{tried.stderr.strip()} (under Compose, add deploy/sandbox.yml)"
        raise Error(f"the suite asks for a sandbox, but bubblewrap cannot run on this worker: {cause}")
    return program


class Surroundings:
    def __init__(self, checkout: Path, scratch: Path, *, sandbox: bool, mounts: Sequence[str]) -> None:
        self._checkout, self._scratch = checkout, scratch
        self._bubblewrap = _bubblewrap() if sandbox else None
        self._mounts = [*_SYSTEM, sys.base_prefix, sys.prefix, *mounts]

    def _visible(self, path: str) -> bool:
        return not self._bubblewrap or any(
            Path(path).is_relative_to(root) for root in (*self._mounts, str(self._checkout))
        )

    def environment(self, own: dict[str, str], *, network: bool) -> dict[str, str]:
        folders = [*os.get_exec_path(), str(Path(sys.executable).parent)]
        home = "/tmp" if self._bubblewrap else str(self._scratch)
        # Put the checkout ahead of any unpatched copy of the project that `setup` installed.
        source = os.pathsep.join(map(str, [self._checkout / "src", self._checkout]))
        env = {"PATH": os.pathsep.join(filter(self._visible, folders)), "HOME": home, "TMPDIR": home}
        env |= {"LANG": "C.UTF-8", "CI": "true", "PYTHONPATH": source}
        if network:
            del env["PYTHONPATH"]
            env |= {name: value for name, value in os.environ.items() if name.upper() in _NETWORK_SETTINGS}
        return env | own

    def has(self, program: str, env: dict[str, str]) -> bool:
        folders = os.pathsep.join(str(self._checkout / folder) for folder in env["PATH"].split(os.pathsep))
        found = shutil.which(str(self._checkout / program) if "/" in program else program, path=folders)
        return found is not None and self._visible(found) and self._visible(os.path.realpath(found))

    def command(self, argv: Sequence[str], *, network: bool) -> list[str]:
        if not self._bubblewrap:
            return list(argv)
        checkout = str(self._checkout)
        options = [*_CONFINED, "--bind", str(self._scratch), "/tmp", *_read_only(self._mounts)]
        # What is written under /dev would take memory that belongs to no process.
        options += ["--bind", str(self._scratch), "/dev/shm", "--remount-ro", "/dev"]
        if network:
            options += ["--share-net", *_read_only(_FOR_NETWORK)]
        return [
            self._bubblewrap,
            *options,
            "--bind",
            checkout,
            checkout,
            "--remount-ro",
            "/",
            "--chdir",
            checkout,
            "--",
            *argv,
        ]
