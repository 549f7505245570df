"""Applying the retention rules, for as long as the API runs."""

import logging
import threading
from datetime import datetime

from tiergate_config.logs import surviving
from tiergate_config.settings import Settings
from tiergate_models.api.teams import Retention
from tiergate_store.db.database import Database
from tiergate_store.erasure import retention

log = logging.getLogger(__name__)


class Expiry:
    def __init__(self, settings: Settings) -> None:
        self._db, self._pause = Database(settings.required("database_url"), size=1), settings.lease / 2
        self._stop = threading.Event()
        self._rules: list[Retention] = []
        self._reached: dict[int, datetime] = {}
        """For each rule, the moment before which no job is left for it. So only the first round reads all old jobs."""

    def start(self) -> None:
        threading.Thread(target=self._forever, name="retention", daemon=True).start()

    def stop(self) -> None:
        self._stop.set()

    def _round(self) -> bool:
        """True if more is due. The rules are read anew each time, so that removing one stops it at once."""
        if (rules := retention.rules(self._db, None)) != self._rules:
            self._rules, self._reached = rules, {}
        more = False
        for at, rule in enumerate(rules):
            with surviving(log):
                if reached := retention.apply(self._db, rule, rules, self._reached.get(at)):
                    self._reached[at] = reached
                more |= reached is None
        return more

    def _forever(self) -> None:
        while not self._stop.wait(self._pause):
            with surviving(log):
                while self._round() and not self._stop.is_set():
                    pass
