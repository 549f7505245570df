"""Flower, set up for tiergate: behind a login, read-only, and with each task's job and step in view."""

import logging
import os
import time

import flower.app
from celery.events import EventReceiver
from flower.events import Events
from kombu.utils.url import parse_url

from tiergate_config.settings import Settings, SettingsError
from tiergate_worker.broker.celery_app import celery_app

log = logging.getLogger(__name__)

USER = "tiergate"
RETRY_EVERY = 0.2


class _PromptEvents(Events):  # type: ignore[misc]
    """After an outage, Flower's own listener stays away ever longer, and the events of that time are lost."""

    def run(self) -> None:
        while True:
            try:
                with self.capp.connection() as connection:
                    connection.ensure_connection(interval_start=RETRY_EVERY, interval_step=0, interval_max=RETRY_EVERY)
                    EventReceiver(connection, handlers={"*": self.on_event}, app=self.capp).capture(wakeup=True)
            except Exception as error:
                log.warning("Flower hears no events: %s", error)
                time.sleep(RETRY_EVERY)


def run_flower(settings: Settings, host: str, port: int) -> None:
    password = settings.required("flower_password")
    if "," in password:
        raise SettingsError(
            "TIERGATE_FLOWER_PASSWORD cannot hold a comma, which Flower reads as starting a second login"
        )
    os.environ["FLOWER_BASIC_AUTH"] = f"{USER}:{password}"
    options = {
        "address": host,
        "port": port,
        "read_only": True,
        # It would go on showing a crashed worker as online.
        "purge_offline_workers": round(3 * settings.lease),
        "max_tasks": 20_000,
        "tasks_columns": "name,args,state,result,received,runtime,worker",
        "logging": "warning",
    }
    app = celery_app(settings.required("redis_url"))
    # Flower looks for the options of TLS here, and not in the URL.
    app.conf.broker_use_ssl = parse_url(app.conf.broker_url).get("ssl", False)
    flower.app.Events = _PromptEvents
    app.start(["flower", *(f"--{name}={value}" for name, value in options.items())])
