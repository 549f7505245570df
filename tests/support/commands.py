"""Running the `tiergate` command. It is forked from a process that has made its slow imports already."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tiergate_console.stack import parts

_forks = multiprocessing.get_context("forkserver")
# Nothing here reads the environment or the terminal on import.
_forks.set_forkserver_preload(
    [__name__, "httpx", "jinja2", "rich.progress", "rich.table", "typer", "tiergate", "tiergate_config.settings"]
)


def _as_the_command(arguments, env, cwd, folder):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    for number in range(3):
        os.dup2(os.open(folder / str(number), os.O_RDWR | os.O_CREAT), number)
    sys.argv, sys.stdin = ["tiergate", *arguments], os.fdopen(0)
    from tiergate_console.cli import main

    main()


def cli(*arguments, env, cwd=None, input=None, **options):
    """A command that starts a local stack, or needs more of `subprocess`, gets an interpreter of its own."""
    words = list(map(str, arguments))
    if options or "TIERGATE_URL" not in env:
        argv = parts.tiergate(*words)
        return subprocess.run(
            argv, env=env, cwd=cwd, input=input, capture_output=True, text=True, timeout=600, **options
        )
    with tempfile.TemporaryDirectory() as name:
        (folder := Path(name)).joinpath("0").write_bytes((input or "").encode())
        process = _forks.Process(target=_as_the_command, args=(words, env, cwd or Path.cwd(), folder))
        process.start()
        process.join()
        return subprocess.CompletedProcess(words, process.exitcode, *((folder / n).read_text() for n in "12"))
