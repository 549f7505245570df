"""A command's side of the local stack: join the one that is running, or start one."""

import fcntl
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import IO, Any
from urllib.parse import urlsplit
from uuid import uuid4

from tiergate_config.home import NEW_KEY, Home, held, read_json, try_lock, write_json
from tiergate_console.stack.programs import StackError, postgres_programs, program
from tiergate_console.terminal import say


@contextmanager
def _at_the_door(home: Home) -> Iterator[None]:
    with home.door_lock.open("a") as door:
        fcntl.flock(door, fcntl.LOCK_EX)
        yield


def _await(home: Home, pick: Callable[[dict[str, Any]], dict[str, Any] | None]) -> dict[str, Any]:
    while True:
        running, state = home.running, read_json(home.state)
        if found := state and (state if "error" in state else pick(state)):
            if "error" in found:
                raise StackError(found["error"])
            return found
        if not running:
            raise StackError(f"the local stack has stopped; see {home.path / 'logs'}")
        time.sleep(0.02)


@dataclass(frozen=True)
class Stack:
    home: Home
    url: str
    api_key: str
    database_url: str
    redis_url: str

    @property
    def running(self) -> bool:
        return self.home.running

    @property
    def lasting(self) -> bool:
        """Whether `tiergate up` keeps it running after this command."""
        return held(self.home.up_lock)

    def grants(self) -> dict[str, dict[str, Any]]:
        """What was started for each wish."""
        return (read_json(self.home.state) or {}).get("granted", {})  # type: ignore[no-any-return]

    @property
    def servers_file(self) -> str | None:
        """That of the command which started it."""
        return (read_json(self.home.state) or {}).get("servers")

    def need(self, wish: str, **details: object) -> dict[str, Any]:
        """Have an optional part started, unless it is running, and learn where it listens."""
        with _at_the_door(self.home):
            write_json(self.home.wishes / wish, details)
        return _await(self.home, lambda state: state["granted"].get(wish))


def _is_refused(stack: Stack) -> bool:
    with suppress(OSError, HTTPException), closing(HTTPConnection(urlsplit(stack.url).netloc, timeout=2)) as api:
        api.request("GET", "/v1/suites", headers={"Authorization": f"Bearer {stack.api_key}"})
        return api.getresponse().status == 401
    return False


def _with_a_working_key(stack: Stack) -> Stack:
    """The stack's own key may be revoked like any other, and commands must not be locked out by that."""
    if not _is_refused(stack):
        return stack
    renewed = replace(stack, api_key=stack.need(f"{NEW_KEY}-{uuid4().hex}")["api_key"])
    say("The local stack's own admin key was revoked, so it has a new one. `tiergate up` prints it when it starts.")
    return renewed


def _start_supervisor(home: Home, port: int) -> subprocess.Popen[bytes] | None:
    with home.supervisor_lock.open("a") as lock:
        if not try_lock(lock, fcntl.LOCK_EX):
            return None
        for leftover in (home.state, *home.wishes.iterdir()):
            leftover.unlink(missing_ok=True)
        # Installed here, where the user can see it happen.
        program("redis-server")
        postgres_programs(home.path / "postgres")
        with (home.path / "logs/supervisor.log").open("w") as log:
            # In a session of its own: Ctrl-C on this command must not stop the stack under another.
            return subprocess.Popen(
                [
                    sys.executable,
                    "-P",
                    "-m",
                    "tiergate_console.stack.supervisor",
                    home.path,
                    str(port),
                    str(lock.fileno()),
                ],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=[lock.fileno()],
                start_new_session=True,
            )


def _leave(home: Home, users: IO[str], supervisor: subprocess.Popen[bytes] | None) -> None:
    """The last to leave waits until the stack has stopped, so that nothing is left behind."""
    previous = signal.signal(signal.SIGINT, signal.SIG_IGN)
    with _at_the_door(home):
        fcntl.flock(users, fcntl.LOCK_UN)
        # Others hold the lock shared. If it cannot even be shared, the supervisor has it and is stopping.
        last = try_lock(users, fcntl.LOCK_EX) or not try_lock(users, fcntl.LOCK_SH)
        fcntl.flock(users, fcntl.LOCK_UN)
        while last and home.running:
            time.sleep(0.02)
        if last and supervisor:
            supervisor.wait()
    signal.signal(signal.SIGINT, previous)


@contextmanager
def attach(path: Path, port: int = 0) -> Iterator[Stack]:
    """`port` is for the API, if the stack has to be started."""
    home, supervisor = Home(path.expanduser().resolve()), None
    try:
        home.create()
        users = home.users_lock.open("a")
    except OSError as error:
        raise StackError(f"{home.path} cannot hold the local stack: {error.strerror}; set TIERGATE_HOME") from None
    with users:
        try:
            with _at_the_door(home):
                fcntl.flock(users, fcntl.LOCK_SH)  # Waits out a supervisor that is stopping.
                supervisor = _start_supervisor(home, port)
            state = _await(home, lambda state: state)
            yield _with_a_working_key(
                Stack(home, state["url"], state["api_key"], state["database_url"], state["redis_url"])
            )
        finally:
            _leave(home, users, supervisor)
