"""PostgreSQL, Redis and Ollama as parts: on loopback, and behind a password where they can have one."""

import os
import pwd
import shutil
import signal
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import Any

from tiergate_console.stack.parts import LOOPBACK, Part, listening
from tiergate_console.stack.programs import StackError, open_to_all, postgres_programs, program


def _as_postgres(folder: Path) -> tuple[str, dict[str, Any]]:
    """How PostgreSQL should name `folder`, and how to start it. It refuses to run as root."""
    if os.geteuid() != 0:
        return str(folder), {"cwd": "/"}
    nobody = pwd.getpwnam("nobody")
    os.chown(folder, nobody.pw_uid, nobody.pw_gid)
    options = {"cwd": "/", "user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
    if open_to_all(folder.parent):
        return str(folder), options
    # Pass the folder as an open descriptor, so that `nobody` needs no access to its parent folders.
    descriptor = os.open(folder, os.O_RDONLY)
    return f"/proc/self/fd/{descriptor}", options | {"pass_fds": [descriptor]}


def _create_cluster(programs: Path, data: Path, password: str) -> None:
    """Create the database in a draft folder and rename it, so that an interruption leaves nothing half made."""
    draft = data.with_name(f"{data.name}.new")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(mode=0o700)
    folder, options = _as_postgres(draft)
    settings = ["--username=tiergate", "--auth=reject", "--encoding=UTF8", "--locale=C"]
    # The password goes in by standard input: a command line is open to every user.
    steps: list[tuple[list[str | Path], str]] = [
        ([programs / "initdb", "-D", folder, *settings], ""),
        ([programs / "postgres", "--single", "-D", folder, "postgres"], f"ALTER ROLE tiergate PASSWORD '{password}'\n"),
    ]
    for argv, text in steps:
        done = subprocess.run(argv, input=text, capture_output=True, text=True, **options)
        if done.returncode:
            raise StackError(f"PostgreSQL could not create its files in {draft}: {done.stderr.strip()}")
    (draft / "pg_hba.conf").write_text(f"host all tiergate {LOOPBACK}/32 scram-sha-256\n")
    draft.rename(data)


def postgres(home: Path, port: int, password: str) -> tuple[Part, str]:
    """The part, and its URL."""
    data = home / "postgres"
    programs = postgres_programs(data)
    if not data.exists():
        _create_cluster(programs, data, password)
    folder, options = _as_postgres(data)
    settings = {"listen_addresses": LOOPBACK, "port": port, "unix_socket_directories": "", "max_connections": 200}
    argv = [str(programs / "postgres"), "-D", folder, *(f"--{name}={value}" for name, value in settings.items())]

    def ready() -> bool:
        # A stale file from a killed server names another process.
        try:
            lines = (data / "postmaster.pid").read_text().split()
        except FileNotFoundError:
            return False
        return bool(part.process) and lines[:1] == [str(part.process and part.process.pid)] and lines[-1] == "ready"

    fast = signal.SIGINT
    part = Part("postgres", argv, home / "logs/postgres.log", {}, ready, fast, fast, options)
    return part, f"postgresql://tiergate:{password}@{LOOPBACK}:{port}/postgres"


def redis(home: Path, port: int, password: str) -> tuple[Part, str]:
    """The part, and its URL. Redis saves nothing to disk, since the reconciler refills it from PostgreSQL."""
    config = home / "redis.conf"
    config.touch(mode=0o600)
    config.write_text(f'bind {LOOPBACK}\nport {port}\nrequirepass {password}\nsave ""\n')
    argv = [program("redis-server"), config]
    part = Part("redis", argv, home / "logs/redis.log", ready=lambda: listening(port), popen={"cwd": home})
    return part, f"redis://:{password}@{LOOPBACK}:{port}/0"


def ollama(home: Path, port: int, binary: Path | None = None) -> tuple[Part, str]:
    import httpx  # Slow to import, and most stacks need no Ollama.

    folder = home / "ollama"
    folder.mkdir(exist_ok=True)
    url = f"http://{LOOPBACK}:{port}"
    env = {"OLLAMA_HOST": url, "OLLAMA_MODELS": str(folder / "models"), "HOME": str(folder), "OLLAMA_NO_CLOUD": "1"}
    argv = [str(binary or program("ollama")), "serve"]

    def ready() -> bool:
        # It listens for some seconds before it answers.
        with suppress(httpx.HTTPError):
            return httpx.get(f"{url}/api/tags", timeout=3, trust_env=False).is_success
        return False

    return Part("ollama", argv, home / "logs/ollama.log", env, ready, orphan_signal=signal.SIGTERM), url
