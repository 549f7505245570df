"""The process that runs the local stack's parts, restarts those that die, and stops them when no command is left."""

import fcntl
import os
import secrets
import signal
import sys
import time
from contextlib import closing
from pathlib import Path
from typing import Any

from tiergate_config.home import NEW_KEY, Home, read_json, try_lock, write_json
from tiergate_console.stack import servers
from tiergate_console.stack.parts import LOOPBACK, Part, free_port, listening, stop, tiergate
from tiergate_console.stack.programs import StackError, path_with
from tiergate_models.api.fleet import SPECIALISTS
from tiergate_models.errors import describe

TICK = 0.05
RESTART_PAUSE = 1.0
# Long enough for a quick step to end. A longer one is picked up again when its lease lapses.
DRAIN = 3.0


class Supervisor:
    def __init__(self, home: Home, port: int) -> None:
        self._home, self._port = home, port or free_port()
        self._flower_port = free_port()
        self._servers: list[Part] = []
        self._ours: list[Part] = []
        self._restarted: dict[str, float] = {}
        self._env: dict[str, str] = {}
        listing = os.environ.get("TIERGATE_SERVERS")
        self._state: dict[str, Any] = {"granted": {}, "servers": listing and str(Path(listing).expanduser().resolve())}
        self._secrets = read_json(home.secrets) or {}
        if missing := {"postgres", "redis", "api_key", "flower"} - self._secrets.keys():
            self._secrets |= {name: f"tg_{secrets.token_hex(24)}" for name in missing}
            write_json(home.secrets, self._secrets)

    def _start_server(self, part: Part) -> Part:
        self._servers.append(part)
        part.start()
        return part

    def _start_ours(self, name: str, *arguments: str, port: int | None = None, **env: str) -> Part:
        log = self._home.path / f"logs/{name}.log"
        part = Part(name, tiergate(*arguments), log, self._env | env, lambda: port is None or listening(port))
        self._ours.append(part)
        part.start()
        return part

    def start(self) -> None:
        home = self._home.path
        redis, redis_url = servers.redis(home, free_port(), self._secrets["redis"])
        self._start_server(redis)
        postgres, database_url = servers.postgres(home, free_port(), self._secrets["postgres"])
        self._start_server(postgres).wait_ready()
        redis.wait_ready()
        self._env = {
            "TIERGATE_DATABASE_URL": database_url,
            "TIERGATE_REDIS_URL": redis_url,
            "TIERGATE_HOST": LOOPBACK,
            "TIERGATE_HOME": str(home),
        }
        key = self._secrets["api_key"]
        api = self._start_ours(
            "api",
            "serve",
            "--port",
            str(self._port),
            port=self._port,
            TIERGATE_ADMIN_KEY=key,
            TIERGATE_FLOWER_URL=f"http://{LOOPBACK}:{self._flower_port}",
        )
        self._start_ours("control", "worker", "--role", "control")
        api.wait_ready()
        self._state |= {"url": f"http://{LOOPBACK}:{self._port}", "api_key": key}
        self._state |= {"database_url": database_url, "redis_url": redis_url}
        write_json(self._home.state, self._state)

    def _await_worker(self, part: Part) -> None:
        from tiergate_store.db.database import Database
        from tiergate_store.queue.workers import workers

        assert part.process is not None
        name, db = f"-{part.process.pid}@", Database(self._state["database_url"])
        part.ready = lambda: any(worker.live and name in worker.name for worker in workers(db))
        try:
            part.wait_ready()
        except StackError:  # It would refuse its settings again each time that it was restarted.
            part.kill()
            self._ours.remove(part)
            raise
        finally:
            db.close()

    def _start_specialists(self, wish: str, details: dict[str, Any]) -> dict[str, Any]:
        arguments = ["worker", "--role", SPECIALISTS, *(f"--models={model}" for model in details["models"])]
        env = {"TIERGATE_SPECIALISTS_PYTHON": details["python"], "TIERGATE_DEVICE": details["device"]}
        self._await_worker(self._start_ours(wish, *arguments, **env))
        return {"models": details["models"]}

    def _start_listed(self) -> dict[str, Any]:
        """The keys come from this process's environment, so that none is written to a file."""
        from tiergate_config.servers import read_servers, version_of

        listed = read_servers(Path(self._state["servers"]))
        for server in listed:
            server.api_key()
        names = [server.name for server in listed]
        for part in [self._start_ours(f"judge-{name}", "worker", "--role=judge", f"--server={name}") for name in names]:
            self._await_worker(part)
        shown = [server.model_dump(include={"name", "kind", "url", "models"}) for server in listed]
        return {"servers": shown, "version": version_of(Path(self._state["servers"]))}

    def _renew_key(self) -> dict[str, Any]:
        from tiergate_store.auth.keys import add_key, caller_with, new_key
        from tiergate_store.auth.permissions import Role
        from tiergate_store.db.database import Database

        with closing(Database(self._state["database_url"])) as db:
            if caller_with(db, self._state["api_key"]) is None:  # Two commands may have asked at once.
                add_key(db, key := new_key(), "admin", Role.admin)
                self._secrets["api_key"] = self._state["api_key"] = key
                write_json(self._home.secrets, self._secrets)
        return {"api_key": self._state["api_key"]}

    def _grant(self, wish: str, details: dict[str, Any]) -> dict[str, Any]:
        if wish.startswith(NEW_KEY):
            return self._renew_key()
        if wish == "flower":
            port, password = self._flower_port, self._secrets["flower"]
            self._start_ours(
                wish, "flower", "--port", str(port), port=port, TIERGATE_FLOWER_PASSWORD=password
            ).wait_ready()
            return {"url": f"http://{LOOPBACK}:{port}", "password": password}
        if wish.startswith(SPECIALISTS):
            return self._start_specialists(wish, details)
        if wish == "servers":
            return self._start_listed()
        host = details.get("ollama_host")
        if details.get("private"):
            ollama, host = servers.ollama(self._home.path, free_port())
            self._start_server(ollama).wait_ready()
        own = ["--server=default"] if wish == "judge" else []
        self._start_ours(wish, "worker", "--role", wish, *own, OLLAMA_HOST=host or "", PATH=path_with("bwrap"))
        return {"ollama_host": host}

    def tend(self) -> None:
        for path in self._home.wishes.glob("[!.]*"):
            if path.name not in self._state["granted"]:
                try:
                    self._state["granted"][path.name] = self._grant(path.name, read_json(path))
                except Exception as error:
                    self._state["granted"][path.name] = {"error": describe(error)}
                write_json(self._home.state, self._state)
        for part in (*self._servers, *self._ours):
            part.trim_log()
            if not part.alive and time.monotonic() - self._restarted.get(part.name, 0) > RESTART_PAUSE:
                print(f"{part.name} has died; starting it again", file=sys.stderr, flush=True)
                self._restarted[part.name] = time.monotonic()
                part.start()

    def stop(self) -> None:
        stop(self._ours, DRAIN)
        stop(self._servers, 30)


def main() -> None:
    """Started by `attach`, which passes down the supervisor's lock, already held."""
    home = Home(Path(sys.argv[1]))
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: sys.exit(0))
    supervisor = Supervisor(home, int(sys.argv[2]))
    users = home.users_lock.open("a")
    try:
        supervisor.start()
        while not try_lock(users, fcntl.LOCK_EX):
            supervisor.tend()
            time.sleep(TICK)
        home.state.unlink(missing_ok=True)
    except Exception as error:
        write_json(home.state, {"error": describe(error)})
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        supervisor.stop()
    # The last command ends once this lock is free, so the log goes before it and nothing runs after it.
    # The users' lock goes last, so that a waiting command finds no supervisor.
    for descriptor in (sys.stdout.fileno(), sys.stderr.fileno(), int(sys.argv[3])):
        os.close(descriptor)
    os._exit(0)


if __name__ == "__main__":
    main()
