"""Calling git."""

import os
import subprocess
from pathlib import Path

from tiergate_models.errors import Error

TIMEOUT = 900


class GitError(Error):
    """What git said."""


def git(folder: Path, *arguments: str, given: bytes = b"", remote: bool = False) -> str:
    """Only a `remote` call gets the worker's environment and configuration, which it needs for credentials."""
    if remote:  # A git hook that started this process may have pointed git at another repository.
        env = {
            name: value
            for name, value in os.environ.items()
            if name not in ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")
        }
    else:
        env = {"PATH": os.environ.get("PATH", os.defpath), "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    env |= {"GIT_TERMINAL_PROMPT": "0", "LC_ALL": "C"}
    try:
        done = subprocess.run(
            ["git", *arguments], cwd=folder, env=env, input=given, capture_output=True, timeout=TIMEOUT
        )
    except FileNotFoundError:
        raise Error("git is not installed on this worker") from None
    except subprocess.TimeoutExpired:
        raise Error(f"git {arguments[0]} took more than {TIMEOUT} s") from None
    if done.returncode:
        raise GitError(" ".join(done.stderr.decode(errors="replace").split())[:600])
    return os.fsdecode(done.stdout)


def names(listing: str) -> list[str]:
    """The entries of a `-z` listing."""
    return listing.split("\0")[:-1]
