"""Running the `tiergate` command. It is forked from a process that has made its slow imports already."""

import multiprocessing
import os
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from tiergate_console.stack import parts

_forks = multiprocessing.get_context("forkserver")
# Nothing here reads the environment or the terminal on import.
_LIBRARIES = ["alembic.command", "celery.apps.worker", "rich.progress", "rich.table", "typer"]
_OURS = [
    "tiergate",
    "tiergate_api.app",
    "tiergate_dashboard.site",
    "tiergate_inference.llm.kinds",
    "tiergate_worker.main",
]
_forks.set_forkserver_preload([__name__, *_LIBRARIES, *_OURS])


def _as_the_command(arguments, env, cwd, streams, part=None):
    if part:
        os.setpgid(0, 0)
        part._end_with_parent()
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    for number, path in enumerate(streams):
        os.dup2(os.open(path, os.O_RDWR | os.O_CREAT | os.O_APPEND), number)
    sys.argv, sys.stdin = ["tiergate", *arguments], os.fdopen(0)
    from tiergate_console.cli import main

    main()


class _Forked(_forks.Process):
    """With as much of `subprocess.Popen` as a part needs."""

    def poll(self):
        return self.exitcode

    def wait(self, timeout=None):
        self.join(timeout)
        if self.exitcode is None:
            raise subprocess.TimeoutExpired(self.name, timeout)
        return self.exitcode

    def send_signal(self, number):
        if self.exitcode is None:
            os.kill(self.pid, number)


class ForkedPart(parts.Part):
    """A server or a worker."""

    def start(self):
        self.kill()
        self.log.touch()
        words, streams = self.argv[len(parts.tiergate()) :], [os.devnull, self.log, self.log]
        bare = parts.Part(self.name, [], None, ready=bool)
        self.process = _Forked(target=_as_the_command, args=(words, os.environ | self.env, Path.cwd(), streams, bare))
        self.process.start()

    def kill(self):
        with suppress(ProcessLookupError):  # It may not have made its own group yet.
            if self.process and os.getpgid(self.process.pid) != self.process.pid:
                self.process.send_signal(signal.SIGKILL)
        super().kill()


def cli(*arguments, env, cwd=None, input=None, **options):
    """A command that starts a local stack, or needs more of `subprocess`, gets an interpreter of its own."""
    words = list(map(str, arguments))
    if options or "TIERGATE_URL" not in env:
        argv = parts.tiergate(*words)
        return subprocess.run(
            argv, env=env, cwd=cwd, input=input, capture_output=True, text=True, timeout=600, **options
        )
    with tempfile.TemporaryDirectory() as folder:
        given, *streams = (Path(folder, str(number)) for number in range(3))
        given.write_bytes((input or "").encode())
        process = _Forked(target=_as_the_command, args=(words, env, cwd or Path.cwd(), [given, *streams]))
        process.start()
        return subprocess.CompletedProcess(words, process.wait(), *(path.read_text() for path in streams))
