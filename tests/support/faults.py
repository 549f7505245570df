"""Ways to break a fleet. Each returns once the broken part has been started again."""

import json
import os
import signal
import time
from contextlib import contextmanager, suppress
from uuid import uuid4

import psutil
import redis

from tests.support.fleet import eventually
from tiergate_console.stack import parts, servers
from tiergate_models.steps import Dispatch, Step
from tiergate_store.db.database import StoreUnavailable
from tiergate_store.suites import suite_at
from tiergate_worker.broker.canvas import publish
from tiergate_worker.broker.celery_app import celery_app

# Kills the control worker that runs it, every time, for an item that says so.
POISON = """
import os, psutil, tiergate

@tiergate.check
def harmless(item):
    if item.get("poison"):
        parent = psutil.Process().parent()
        # If the worker has died already, the parent is whichever process adopted this one.
        if parent.pid == os.getpgid(0):
            parent.kill()
        os._exit(1)
    return True
"""


def _answers(fleet):
    with suppress(StoreUnavailable):
        return fleet.db.run("SELECT 1")


def kill(fleet, name, pause=0):
    """`kill -9` of a worker, the API, Redis (which comes back empty) or all of PostgreSQL's processes."""
    part = fleet.parts[name]
    children = psutil.Process(part.process.pid).children() if name == "postgres" else []
    part.kill()
    for child in children:
        with suppress(psutil.NoSuchProcess):
            child.kill()
    psutil.wait_procs(children, timeout=5)
    time.sleep(pause)
    part.start()
    part.wait_ready()
    eventually(lambda: _answers(fleet))


def freeze(fleet, name, until):
    pid = fleet.parts[name].process.pid
    os.kill(pid, signal.SIGSTOP)
    try:
        until()
    finally:
        os.kill(pid, signal.SIGCONT)


@contextmanager
def full_redis(fleet):
    fleet.redis.config_set("maxmemory", 1)
    try:
        yield
    finally:
        fleet.redis.config_set("maxmemory", 0)


def fail_over_redis(fleet):
    """A replica is promoted, and the proxy leads to it. The old primary keeps its connections, as a replica."""
    if earlier := fleet.parts.get("demoted redis"):
        fleet.dismiss(earlier)
    old, old_port, port = fleet.redis, fleet.ports["redis"], parts.free_port()
    (home := fleet.home / f"redis-{port}" / "logs").mkdir(parents=True)
    successor, url = servers.redis(home.parent, port, "secret")
    demoted = fleet.parts["demoted redis"] = fleet.parts["redis"]
    demoted.name = "demoted redis"
    fleet.add(successor).wait_ready()
    new = redis.Redis.from_url(url)
    for server in (old, new):
        server.config_set("masterauth", "secret", "repl-diskless-sync-delay", 0, "repl-diskless-load", "swapdb")
    new.replicaof("127.0.0.1", old_port)
    eventually(lambda: new.info("replication")["master_link_status"] == "up")
    new.replicaof("no", "one")
    fleet.redis = new
    fleet.proxies["redis"].target = fleet.ports["redis"] = port
    old.replicaof("127.0.0.1", port)


def duplicate_messages(fleet):
    """Publish again each waiting message, and one for each step being worked on, and count them."""
    waiting = [(key, text) for key in fleet.redis.scan_iter(_type="list") for text in fleet.redis.lrange(key, 0, -1)]
    for key, text in waiting:
        message = json.loads(text)
        message["properties"]["delivery_tag"] = uuid4().hex
        fleet.redis.lpush(key, json.dumps(message))
    app = celery_app(fleet.settings["TIERGATE_REDIS_URL"])
    held = fleet.db.run("SELECT s.*, suite_version FROM steps s JOIN jobs ON id = job_id WHERE claim IS NOT NULL")
    for row in held:
        step = Step(row.key, row.kind, row.position, row.queue, row.work)
        assert publish(
            app, suite_at(fleet.db, row.suite_version), Dispatch(row.job_id, row.suite_version, row.priority, [step])
        )
    return len(waiting) + len(held)


def revive_dead_workers(fleet):
    """What a process supervisor would do."""
    dead = [part for part in fleet.parts.values() if part.process and not part.alive]
    for part in dead:
        part.start()
    return len(dead)
