"""A deployment made of real processes: PostgreSQL, Redis, the API and workers."""

import atexit
import copy
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from functools import cache
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import psutil
import redis
import yaml

import tiergate
from tiergate._http import drive, request
from tiergate_console.stack import parts, servers
from tiergate_store.auth.keys import add_key, keys_meant, list_keys, new_key, revoke_key
from tiergate_store.auth.permissions import OPERATOR
from tiergate_store.db.database import Database
from tiergate_store.queue.workers import workers

PATIENCE = 90


def eventually(condition, patience=PATIENCE):
    """The first true value of `condition()`. The limit only keeps a broken test from hanging."""
    started = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - started
        assert waited < patience, "the condition never held"
        time.sleep(min(0.03 + waited / 20, 0.25))  # Asking often takes the CPU from what is awaited.
    return value


def clean_environment(**settings):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("TIERGATE_", "OLLAMA_"))}
    return inherited | {name: str(value) for name, value in settings.items()}


@cache
def _migrated_cluster():
    """Made once for each process, since a copy is much quicker than `initdb` and the migrations."""
    home = Path(tempfile.mkdtemp(prefix="tiergate-template-"))
    atexit.register(shutil.rmtree, home)
    (home / "logs").mkdir()
    postgres, url = servers.postgres(home, parts.free_port(), "secret")
    postgres.start()
    postgres.wait_ready()
    with closing(Database(url)) as db:
        db.migrate()
    parts.stop([postgres], 20)
    return home / "postgres"


class Fleet:
    part = parts.Part
    """Tests put a quicker kind in its place. Benchmarks time the real start."""

    def __init__(self, home, *, reconciler=True, front=None, **settings):
        """`front` is given the fleet once its servers run, and may point its settings at something before them."""
        self.home, self._reconciler = home, reconciler
        (home / "logs").mkdir(parents=True)
        self.parts = {}
        self._numbers = count()
        self.key = new_key()
        self.on_exit = ExitStack()
        self.ports = {name: parts.free_port() for name in ("postgres", "redis")}
        if not (home / "postgres").exists():
            subprocess.run(["cp", "-a", _migrated_cluster(), home], check=True)
        postgres, database_url = servers.postgres(home, self.ports["postgres"], "secret")
        redis_part, redis_url = servers.redis(home, self.ports["redis"], "secret")
        self.settings = {"TIERGATE_DATABASE_URL": database_url, "TIERGATE_REDIS_URL": redis_url}
        self.settings |= {"TIERGATE_HOME": str(home), **{name: str(value) for name, value in settings.items()}}
        for part in (postgres, redis_part):
            self.add(part).wait_ready()
        self.db = Database(database_url)
        self.redis = redis.Redis.from_url(redis_url)
        if front:
            front(self)
        self.url = self.api("api")
        self.http = self.http_as(self.key)
        self.client = tiergate.Client(self.url, self.key)
        self.env = clean_environment(TIERGATE_URL=self.url, TIERGATE_API_KEY=self.key, **self.settings)

    def add(self, part):
        self.parts[part.name] = part
        part.start()
        return part

    def start(self, name, *arguments, ready=lambda: True, program=None, **env):
        log = self.home / f"logs/{name}.log"
        kind = parts.Part if program else self.part
        return self.add(kind(name, [*(program or parts.tiergate()), *arguments], log, self.settings | env, ready))

    def api(self, name, **env):
        port = parts.free_port()
        env["TIERGATE_ADMIN_KEY"] = self.key
        program = None if self._reconciler else [sys.executable, "-P", Path(__file__).with_name("unreconciled.py")]
        self.start(
            name, "serve", f"--port={port}", ready=lambda: parts.listening(port), program=program, **env
        ).wait_ready()
        return f"http://127.0.0.1:{port}"

    def worker(self, role, *arguments, name=None, **env):
        return self.start(name or role, "worker", "--role", role, *arguments, **env)

    def judge(self, server, *arguments, name=None, **env):
        return self.worker(
            "judge", *arguments, name=name or f"judge-{next(self._numbers)}", OLLAMA_HOST=server.url, **env
        )

    def workers(self):
        """The live ones, by the name of their part."""
        names = {f"-{part.process.pid}@": name for name, part in self.parts.items() if part.process}
        live = [worker for worker in workers(self.db) if worker.live]
        return {name: worker for mark, name in names.items() for worker in live if mark in worker.name}

    def connections(self, name):
        """How many that part has open to PostgreSQL."""
        port = urlsplit(self.settings["TIERGATE_DATABASE_URL"]).port
        return sum(each.raddr[1:] == (port,) for each in psutil.Process(self.parts[name].process.pid).net_connections())

    def dismiss(self, part):
        self.parts.pop(part.name).kill()

    def http_as(self, key):
        return httpx.Client(base_url=self.url, headers={"Authorization": f"Bearer {key}"}, timeout=PATIENCE + 10)

    def new_key(self, name, role="submit", team=None):
        add_key(self.db, key := new_key(), name, role, team)
        return key

    def revoke(self, name):
        for key in keys_meant(list_keys(self.db), name):
            revoke_key(self.db, OPERATOR, key)

    def tenant(self, name, role="submit", team=None):
        """The same fleet, as a new key of this name uses it."""
        tenant = copy.copy(self)
        tenant.key = self.new_key(name, role, team)
        tenant.http, tenant.client = self.http_as(tenant.key), tiergate.Client(self.url, tenant.key)
        tenant.env = clean_environment(TIERGATE_URL=self.url, TIERGATE_API_KEY=tenant.key, TIERGATE_HOME=self.home)
        return tenant

    def store(self, suite):
        """Store a suite given as YAML text or as a mapping, and return `name@version`."""
        document = yaml.safe_load(suite) if isinstance(suite, str) else suite
        return "{name}@{version}".format(**drive(self.http, request("POST", "/v1/suites", body=document)))

    def evaluate(self, suite, **item):
        return self.client.wait(self.client.submit(self.store(suite), item), PATIENCE)

    def submit_run(self, reference, items):
        body = {"suite": reference, "items": items}
        return drive(self.http, request("POST", "/v1/runs", body=body, idempotency_key=new_key()))["id"]

    def summary(self, run_id, wait=PATIENCE):
        return drive(self.http, request("GET", f"/v1/runs/{run_id}", params={"wait": wait}))["summary"]

    def count(self, clauses, **parameters):
        return self.db.run(f"SELECT count(*) FROM {clauses}", parameters)[0][0]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.db.close()
        own_servers = [self.parts.pop(name) for name in ("postgres", "redis")]
        for part in self.parts.values():
            part.kill()
        self.on_exit.close()
        parts.stop(own_servers, 20)
