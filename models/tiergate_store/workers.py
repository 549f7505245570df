"""Workers' heartbeats, and so which queues are being served."""

import json
from collections import Counter

from tiergate_models.fleet import JUDGE, SPECIALISTS, Fleet, Queue, Worker
from tiergate_models.model_names import model_queue
from tiergate_store.database import Database
from tiergate_store.dispatching import backlogs

_REMEMBERED = "interval '10 minutes'"


def beat(db: Database, worker: Worker, lease: float) -> None:
    db.run(
        "INSERT INTO workers (name, role, slots, models, problem, live_until)"
        " VALUES (%(name)s, %(role)s, %(slots)s, %(models)s, %(problem)s, now() + %(lease)s * interval '1 second')"
        " ON CONFLICT (name) DO UPDATE SET slots = excluded.slots, models = excluded.models,"
        " problem = excluded.problem, live_until = excluded.live_until",
        worker.model_dump() | {"models": json.dumps(worker.models), "lease": lease},
    )


def leave(db: Database, name: str) -> None:
    """Remove this worker, and any that died long ago."""
    db.run(f"DELETE FROM workers WHERE name = %(name)s OR live_until < now() - {_REMEMBERED}", {"name": name})


def workers(db: Database) -> list[Worker]:
    """The live ones, and those that fell silent lately."""
    return db.rows(
        Worker,
        f"SELECT *, live_until > now() AS live FROM workers WHERE live_until > now() - {_REMEMBERED} ORDER BY name",
    )


def slots_by_queue(listed: list[Worker]) -> Counter[str]:
    slots: Counter[str] = Counter()
    for worker in listed:
        if worker.live:
            for queue in map(model_queue, worker.models) if worker.role in (JUDGE, SPECIALISTS) else [worker.role]:
                slots[queue] += worker.slots
    return slots


def fleet(db: Database) -> Fleet:
    listed = workers(db)
    slots = slots_by_queue(listed)
    queues = {name: Queue(name=name, depth=0, oldest_wait=0, slots=count) for name, count in slots.items()}
    for lane, backlog in backlogs(db).items():
        queue = queues.setdefault(lane.queue, Queue(name=lane.queue, depth=0, oldest_wait=0, slots=0))
        queue.depth += backlog.depth
        queue.oldest_wait = max(queue.oldest_wait, round(backlog.now - backlog.oldest_sent, 3))
    return Fleet(workers=listed, queues=[queues[name] for name in sorted(queues)])
