"""Ways to break a fleet. Each returns once the broken part has been started again."""

import json
import os
import signal
import time
from contextlib import suppress
from uuid import uuid4

import psutil

from tests.support.fleet import eventually
from tiergate_models.store.database import StoreUnavailable

# Kills the control worker that runs it, every time, for an item that says so.
POISON = """
import os, signal, tiergate

@tiergate.check
def harmless(item):
    if item.get("poison"):
        os.kill(os.getppid(), signal.SIGKILL)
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


def duplicate_messages(fleet):
    """Publish again every message that is waiting or being worked on, and count them."""
    copies = [
        (key, message) for key in fleet.redis.scan_iter(_type="list") for message in fleet.redis.lrange(key, 0, -1)
    ]
    for held in fleet.redis.hvals("unacked"):
        message, _, queue = json.loads(held)
        copies.append((queue, json.dumps(message)))
    for key, text in copies:
        message = json.loads(text)
        message["properties"]["delivery_tag"] = uuid4().hex
        fleet.redis.lpush(key, json.dumps(message))
    return len(copies)


def revive_dead_workers(fleet):
    """What a process supervisor would do."""
    dead = [part for part in fleet.parts.values() if part.process and not part.alive]
    for part in dead:
        part.start()
    return len(dead)
