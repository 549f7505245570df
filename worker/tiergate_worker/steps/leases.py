"""Keeping this process's claims alive for as long as it works on them."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from tiergate_config.logs import surviving
from tiergate_models.steps import ClaimedStep
from tiergate_store.db.database import Database
from tiergate_store.queue.claims import renew

log = logging.getLogger(__name__)

RENEWALS_PER_LEASE = 5


class Leases:
    def __init__(self, db: Database, lease: float) -> None:
        self._db = db
        self._lease = lease
        self._held: dict[str, ClaimedStep] = {}
        threading.Thread(target=self._renew_forever, name="leases", daemon=True).start()

    @contextmanager
    def holding(self, claim: ClaimedStep) -> Iterator[None]:
        self._held[claim.token] = claim
        try:
            yield
        finally:
            del self._held[claim.token]

    def _renew_forever(self) -> None:
        while True:
            time.sleep(self._lease / RENEWALS_PER_LEASE)
            # After an outage the reconciler waits a lease, which is time enough to renew.
            with surviving(log):
                claims = list(self._held.values())
                kept = renew(self._db, claims, self._lease) if claims else set()
                for claim in claims:
                    claim.lost = claim.token not in kept
