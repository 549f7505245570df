"""The floor: a canvas of tiergate's shape and Celery settings, whose tasks do nothing, on the stock transport."""

import os
import sys

import redis
from celery import chain, chord
from kombu.transport import TRANSPORT_ALIASES

from benchmarks.workload import MODELS
from tiergate_worker.broker.celery_app import celery_app

DONE = "bare-done"
URL = os.environ["BARE_REDIS_URL"]
app, client = celery_app(URL), redis.Redis.from_url(URL)
TRANSPORT_ALIASES["redis"] = "kombu.transport.redis:Transport"


@app.task(name="bare.nothing")
def nothing():
    pass


@app.task(name="bare.done")
def done():
    client.lpush(DONE, 1)


@app.task(name="bare.panel")
def panel():
    chord([nothing.si().set(queue=f"model.{name}") for name in MODELS], done.si()).apply_async()


def submit():
    chain(nothing.si(), nothing.si(), panel.si()).apply_async()


if __name__ == "__main__":
    queues, slots = sys.argv[1].split(","), int(sys.argv[2])
    options = {"pool": "threads", "quiet": True, "without_mingle": True, "without_gossip": True}
    app.Worker(hostname=f"bare-{os.getpid()}", queues=queues, concurrency=slots, **options).start()
