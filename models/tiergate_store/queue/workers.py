"""Workers' heartbeats, and so which queues are being served."""

import json
from collections import Counter
from datetime import datetime
from typing import NamedTuple

from tiergate_models.api.fleet import JUDGE, SPECIALISTS, Fleet, Queue, Worker, pauses, unserved_pause
from tiergate_models.model_names import model_queue
from tiergate_models.steps import CONTROL
from tiergate_store.db.database import Database
from tiergate_store.queue.leadership import troubles
from tiergate_store.queue.redelivery import UNCLAIMED, backlogs

_LISTED = "NOT stopped AND live_until > now() - interval '10 minutes'"
_GONE_TODAY = "interval '1 day'"


def beat(db: Database, worker: Worker, lease: float) -> None:
    db.run(
        "INSERT INTO workers (name, role, slots, models, problem, live_until)"
        " VALUES (%(name)s, %(role)s, %(slots)s, %(models)s, %(problem)s, now() + %(lease)s * interval '1 second')"
        " ON CONFLICT (name) DO UPDATE SET slots = excluded.slots, models = excluded.models,"
        " problem = excluded.problem, live_until = excluded.live_until, stopped = false",
        worker.model_dump() | {"models": json.dumps(worker.models), "lease": lease},
    )


def leave(db: Database, name: str) -> None:
    """Mark this worker as stopped, and forget any that went long ago."""
    db.run("UPDATE workers SET stopped = true, live_until = now() WHERE name = %(name)s", {"name": name})
    db.run(f"DELETE FROM workers WHERE live_until < now() - {_GONE_TODAY}")


class Gone(NamedTuple):
    name: str
    stopped: bool
    """Otherwise, it fell silent."""
    live_until: datetime


def gone(db: Database, most: int) -> list[Gone]:
    """The last day's that `workers` no longer lists, the latest first."""
    sql = f"""
        SELECT name, stopped, live_until FROM workers WHERE NOT ({_LISTED}) AND live_until > now() - {_GONE_TODAY}
        ORDER BY live_until DESC LIMIT {most}
    """
    return db.rows(Gone, sql)


def workers(db: Database) -> list[Worker]:
    """The live ones, and those that fell silent lately."""
    return db.rows(Worker, f"SELECT *, live_until > now() AS live FROM workers WHERE {_LISTED} ORDER BY name")


def models_of_others(db: Database, name: str) -> set[str]:
    sql = "SELECT DISTINCT json_object_keys(models) FROM workers WHERE live_until > now() AND name <> %(name)s"
    return set(db.values(sql, {"name": name}))


def slots_by_queue(listed: list[Worker]) -> Counter[str]:
    slots: Counter[str] = Counter()
    for worker in listed:
        if worker.live:
            for queue in map(model_queue, worker.models) if worker.role in (JUDGE, SPECIALISTS) else [worker.role]:
                slots[queue] += worker.slots
    return slots


def unserved_queues(db: Database, listed: list[Worker]) -> set[str]:
    """The queues that have waiting steps, and no live worker among those listed."""
    return {lane.queue for lane in backlogs(db)} - slots_by_queue(listed).keys()


class Pauses(NamedTuple):
    reasons: list[str]
    unserved: list[str]
    """The unserved queues that `reasons` names."""
    workers: list[Worker]
    problems: list[str]
    """The reconciler's troubles. `reasons` is derived from these, `workers` and `unserved`."""


def pauses_for(db: Database, scope: str | None) -> Pauses:
    """What `Fleet.paused` says, without reading every open step. An owner hears only of its own jobs' models."""
    own = f"SELECT 1 FROM steps WHERE {UNCLAIMED} AND queue = %(queue)s AND owner = coalesce(%(scope)s, owner) LIMIT 1"
    listed, problems = workers(db), [trouble.text for trouble in troubles(db)]
    unserved = [name for name in sorted(unserved_queues(db, listed)) if db.values(own, {"queue": name, "scope": scope})]
    reasons = [*pauses(problems, listed), *(unserved_pause(name) for name in unserved if name != CONTROL)]
    return Pauses(reasons, unserved, listed, problems)


def queues(db: Database, listed: list[Worker]) -> list[Queue]:
    """A queue's depth includes the steps that are still held in line for it."""
    slots = slots_by_queue(listed)
    found = {name: Queue(name=name, depth=0, oldest_wait=0, slots=count) for name, count in slots.items()}
    for name, depth, wait in db.run(
        "SELECT queue, count(*) AS depth, date_part('epoch', now() - min(ready_at)) AS wait"
        " FROM steps WHERE lease_until IS NULL AND waiting = 0 GROUP BY 1"
    ):
        found[name] = Queue(name=name, depth=depth, oldest_wait=round(wait, 3), slots=slots[name])
    return [found[name] for name in sorted(found)]


def fleet(db: Database) -> Fleet:
    listed = workers(db)
    return Fleet(workers=listed, queues=queues(db, listed), problems=[trouble.text for trouble in troubles(db)])
