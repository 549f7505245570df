"""Flower, set up for tiergate: behind a login, read-only, and with each task's job and step in view."""

import os

from kombu.utils.url import parse_url

from tiergate_config.settings import Settings, SettingsError
from tiergate_worker.broker.celery_app import celery_app

USER = "tiergate"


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
    app.start(["flower", *(f"--{name}={value}" for name, value in options.items())])
