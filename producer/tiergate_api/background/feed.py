"""Feeding the queues from the lines: only a little ahead of their workers, and in turns.

Each key name may have the same few steps in a queue. The queue is served in order, and so the names take turns.
"""

import math
import random
import time
from collections import Counter
from collections.abc import Callable

from tiergate_config.settings import Settings
from tiergate_models.model_names import QUEUE_PREFIX
from tiergate_models.steps import Dispatch
from tiergate_store.db.database import Database
from tiergate_store.queue import pending
from tiergate_store.queue.pending import Demand, Share
from tiergate_store.queue.workers import slots_by_queue, workers

LEAST_AHEAD = 2
ROUNDS_AHEAD = 3
SMOOTHING = 0.2
WINDOW_IF_UNSERVED = 100


class Feed:
    def __init__(self, settings: Settings, db: Database, send: Callable[[list[Dispatch]], bool]) -> None:
        self._settings, self._db, self._send = settings, db, send
        self._last_runs: dict[Share, str] = {}
        self._left: dict[Share, Counter[str]] = {}
        """What each share had in each queue after the last round."""
        self._per_round: dict[str, float] = {}
        self._served_at: dict[str, float] = {}
        self._slots: Counter[str] = Counter()
        self._slots_read = -math.inf
        self._chance = random.Random(0)

    def _follow(self, queues: set[str]) -> None:
        now = time.monotonic()
        if queues and now - self._slots_read > self._settings.lease / 10:
            self._slots, self._slots_read = slots_by_queue(workers(self._db)), now
        self._served_at = {queue: now if self._slots[queue] else self._served_at.get(queue, now) for queue in queues}

    def _note_pace(self, demands: dict[Share, Demand], queues: set[str]) -> None:
        """Update each queue's pace from the steps that workers took. Counting those sent would inflate the window."""
        taken: Counter[str] = Counter()
        for share, demand in demands.items():
            taken |= self._left.get(share, Counter()) - demand.unclaimed
        self._per_round = {
            queue: SMOOTHING * taken[queue] + (1 - SMOOTHING) * self._per_round.get(queue, 0) for queue in queues
        }
        self._left = {share: demand.unclaimed.copy() for share, demand in demands.items()}

    def _window(self, queue: str) -> int:
        """How many steps of one name may wait in the queue: enough to last its workers until it is fed again."""
        unserved_for = time.monotonic() - self._served_at.get(queue, math.inf)
        if queue.startswith(QUEUE_PREFIX) and unserved_for > min(self._settings.lease, self._settings.model_wait):
            return WINDOW_IF_UNSERVED  # Only the sweeps move these steps, and they run far less often.
        idle = max(LEAST_AHEAD, math.ceil(self._slots[queue] / 2))
        return idle + int(ROUNDS_AHEAD * self._per_round.get(queue, 0))

    def feed(self) -> bool:
        """One round. True if it sent anything."""
        demands = pending.demands(self._db)
        # A name's lines divide its window between them, and none of them waits for another.
        sharing = Counter((share.owner, queue) for share, demand in demands.items() for queue in set(demand.queues))
        self._follow(queues := {queue for _, queue in sharing})
        self._last_runs = {share: self._last_runs.get(share, "") for share in demands}
        self._note_pace(demands, queues)
        sent = False
        # Whoever is always fed first would get a little more than the others.
        for share, demand in self._chance.sample(list(demands.items()), len(demands)):
            room = min(
                math.ceil(self._window(queue) / (sharing[share.owner, queue] or 1)) - demand.unclaimed[queue]
                for queue in {*demand.queues, *demand.unclaimed}
            )
            if room > 0:
                taken, self._last_runs[share] = pending.take_turns(
                    self._db, share, demand, room, self._last_runs[share]
                )
                if not self._send(taken):
                    return False
                self._left[share].update(step.queue for dispatch in taken for step in dispatch.steps)
                sent = sent or bool(taken)
        return sent
