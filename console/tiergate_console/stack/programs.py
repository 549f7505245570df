"""Finding Redis, PostgreSQL, Ollama and PyTorch, and installing from conda-forge those that are missing."""

import asyncio
import fcntl
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from tiergate_models.errors import Unavailable

POSTGRES_MAJOR = 17
OLDEST_POSTGRES = 14
OLLAMA_MINOR = "0.24"
_SPECS = {"redis-server": "redis-server >=7", "bwrap": "bubblewrap", "llama-server": "llama.cpp >=9222 cpu*"}
# tokenizers 0.23.1 and 0.23.2 drop the end of a long text.
_RUNTIME = (
    "python 3.12.*",
    "pytorch-cpu 2.13.*",
    "transformers 5.17.*",
    "tokenizers >=0.23.3",
    "sentencepiece",
    "protobuf",
)


class StackError(Unavailable):
    """The local stack cannot be started."""


def _cache() -> Path:
    # Under root, PostgreSQL runs as another user, who cannot enter root's home.
    if os.geteuid() == 0:
        return Path("/var/cache/tiergate")
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "tiergate"


async def _install(specs: Sequence[str], prefix: Path) -> None:
    from rattler import VirtualPackage, install, solve

    records = await solve(["conda-forge"], specs, virtual_packages=VirtualPackage.detect())
    await install(
        records, target_prefix=prefix, cache_dir=prefix.parent / "packages", show_progress=sys.stderr.isatty()
    )


def _from_conda(folder: str, *specs: str) -> Path:
    """The `bin` folder of an environment that holds `specs`."""
    prefix = _cache() / folder
    done = prefix / ".installed"
    if done.exists():
        return prefix / "bin"
    from tiergate_console.terminal import say

    umask = os.umask(0o022)
    try:
        prefix.parent.mkdir(parents=True, exist_ok=True)
        with (prefix.parent / ".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not done.exists():
                say(f"Installing {folder} from conda-forge into {prefix.parent}")
                shutil.rmtree(prefix, ignore_errors=True)
                asyncio.run(_install(specs, prefix))
                done.touch()
    except Exception as error:
        raise StackError(f"{folder} was not found, and installing it from conda-forge failed: {error}") from error
    finally:
        os.umask(umask)
    return prefix / "bin"


def tested_ollama() -> Path:
    """The version of Ollama that the tests run. Later ones may not convert safetensors."""
    return _from_conda(f"ollama-{OLLAMA_MINOR}", f"ollama {OLLAMA_MINOR}.* cpu*") / "ollama"


def program(name: str) -> Path:
    if found := shutil.which(name):
        return Path(found)
    return tested_ollama() if name == "ollama" else _from_conda(name, _SPECS.get(name, name)) / name


def specialists_python() -> Path:
    """A Python that has PyTorch for the CPU, installed from conda-forge if need be."""
    try:
        return _from_conda("pytorch-cpu-2.13", *_RUNTIME) / "python"
    except StackError as error:
        raise StackError(f"{error}\nTo bring your own, install tiergate's `specialists` extra.") from None


def path_with(name: str) -> str:
    """A PATH on which the program will be found, even if it is installed later."""
    return os.pathsep.join([*os.get_exec_path(), str(_cache() / name / "bin")])


def open_to_all(folder: Path) -> bool:
    return all(each.stat().st_mode & 0o001 for each in (folder, *folder.parents))


def postgres_programs(data: Path) -> Path:
    """The `bin` folder of a PostgreSQL that can open `data`, which only the major version that made it can."""
    stamp = data / "PG_VERSION"
    needed = int(stamp.read_text()) if stamp.exists() else None
    if found := shutil.which("postgres"):
        folder = Path(found).resolve().parent
        said = re.search(r"\) (\d+)", subprocess.run([found, "--version"], capture_output=True, text=True).stdout)
        major = int(said[1]) if said else 0
        fits = major == needed if needed else major >= OLDEST_POSTGRES
        if fits and (folder / "initdb").exists() and (os.geteuid() != 0 or open_to_all(folder)):
            return folder
    major = needed or POSTGRES_MAJOR
    return _from_conda(f"postgresql-{major}", f"postgresql {major}.*")
