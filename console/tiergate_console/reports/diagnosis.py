"""What is missing or unreachable, and how to mend it."""

import os
import shutil
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

import redis

from tiergate import Refused, Unreachable
from tiergate_config.home import Home
from tiergate_config.servers import Server, named_servers, ollama_at
from tiergate_config.settings import Settings
from tiergate_console.runs.connection import connect, read_fleet
from tiergate_console.stack.ollama_models import installed
from tiergate_inference.encoders.process import has_runtime
from tiergate_inference.encoders.server import LOADING
from tiergate_inference.llm.kinds import client_for
from tiergate_inference.llm.thinking import TRIAL
from tiergate_models.api.fleet import Fleet
from tiergate_models.errors import Error
from tiergate_models.model_names import TRAINED, canonical
from tiergate_net.calls import Wait
from tiergate_net.redis import redis_client, try_writing
from tiergate_store.db.database import Database
from tiergate_store.queue.workers import fleet

TRIAL_SECONDS = 60


class Note(NamedTuple):
    level: Literal["ok", "note", "problem", "unreachable"]
    text: str


def fleet_notes(found: Fleet) -> Iterator[Note]:
    live = [worker for worker in found.workers if worker.live]
    yield Note("ok" if live else "note", f"{len(live)} workers are live")
    yield from (Note("problem", text) for text in found.paused)
    for worker in found.workers:
        if not worker.live:
            yield Note("note", f"{worker.name} has fallen silent; if it died, its steps have gone to other workers")
        elif worker.problem:
            yield Note("note" if worker.problem.startswith(LOADING) else "problem", f"{worker.name}: {worker.problem}")
    hosts: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for worker in live:
        for model, digest in worker.models.items():
            if digest and model != TRAINED:
                hosts[model][worker.name] = digest
    for model, digests in hosts.items():
        if len(set(digests.values())) > 1:
            listed = ", ".join(f"{digest[:12]} on {name}" for name, digest in digests.items())
            yield Note("problem", f"the digests of {model} differ ({listed}), so its votes will; pull it again on each")


def _health(settings: Settings) -> Iterator[Note]:
    with connect(settings) as connection:
        answer = connection.http.get("/health").json()
    if text := answer.get("detail") or answer.get("warning"):
        yield Note("problem", text)


def _service(settings: Settings) -> Iterator[Note]:
    try:
        with connect(settings) as connection:
            connection.call("GET", "suites")
    except Unreachable as error:
        yield Note("unreachable", f"{error}; check TIERGATE_URL, and that `tiergate serve` runs there")
        return
    except Refused as error:
        if error.status != 403:  # Which a monitor key gets.
            yield Note("problem", f"{error}; set TIERGATE_API_KEY to one from `tiergate keys create`")
            return
    yield Note("ok", "the API answers, and takes the key")
    if not settings.database_url:
        try:
            yield from fleet_notes(read_fleet(settings))
        except Refused:
            yield Note("note", "the workers were not looked at: that takes an admin or a monitor key")
            yield from _health(settings)


def _model_server(server: Server, settings: Settings) -> Iterator[Note]:
    """Only a call shows that a hosted model's name, key and credit are good, so each listed one gets a short one."""
    try:
        models = (client := client_for(server, settings)).models()
    except Error as error:
        yield Note("problem", str(error) if server.where in str(error) else f"{error}; check {server.where}")
        return
    for model in models if server.models and client.hosted else ():
        try:
            client.chat(model, replace(TRIAL, max_tokens=16), Wait(TRIAL_SECONDS))
            yield Note("ok", f"{model.name} answers on {server.where}")
            if not model.price:
                yield Note("note", f"{model.name} has no price, so no cap counts it")
        except Error as error:
            yield Note("problem", f"{model.name}: {error}; check {server.where}")
    if not (server.models and client.hosted):
        counted = f"{len(models)} model{'s' * (len(models) != 1)}"
        yield Note(
            "ok",
            f"{server.where} has {counted}, with no prices"
            if server.listed and not server.models
            else f"{server.where} has {counted}",
        )
    have = {canonical(model.name) for model in models}
    for name in (name for name in server.models or () if canonical(name) not in have):
        yield Note("problem", f"{server.where} lacks {name}; run `tiergate pull {name}`")
    if flaw := client.flaw():
        yield Note("problem", flaw)


def _model_servers(settings: Settings, *, with_ollama: bool) -> Iterator[Note]:
    try:
        for server in named_servers(settings):
            if server.listed or server.kind != "ollama" or with_ollama:
                yield from _model_server(server, settings)
    except Error as error:
        yield Note("problem", str(error))


def _deployment(settings: Settings) -> Iterator[Note]:
    try:
        found = fleet(Database(settings.required("database_url")))
        yield Note("ok", "PostgreSQL answers")
        yield from fleet_notes(found)
    except Error as error:
        yield Note("unreachable", f"{error}; check TIERGATE_DATABASE_URL")
    try:
        try_writing(redis_client(settings.required("redis_url")))
        yield Note("ok", "Redis answers")
    except (redis.RedisError, ValueError, Error) as error:
        yield Note("unreachable", f"Redis is unavailable: {error}; check TIERGATE_REDIS_URL")
    yield from _model_servers(settings, with_ollama="ollama_host" in settings.model_fields_set)


def _laptop(settings: Settings) -> Iterator[Note]:
    home = settings.home.expanduser().absolute()
    nearest = next(folder for folder in (home, *home.parents) if folder.exists())
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        yield Note("problem", f"{nearest} is not a folder that can be written to; set TIERGATE_HOME")
        return
    yield Note("ok", f"commands use the local stack in {home}")
    for name in ("postgres", "redis-server"):
        found = shutil.which(name)
        yield Note("ok", f"{name} is {found}" if found else f"{name} comes from conda-forge, fetched when first needed")
    if (models := installed(settings.ollama_host)) is None:
        yield Note(
            "note", f"no Ollama answers at {settings.ollama_host}, so a private one is used; for a GPU, run your own"
        )
    else:
        yield Note("ok", f"Ollama at {settings.ollama_host} has {len(models)} models")
        if flaw := client_for(ollama_at(settings.ollama_host), settings).flaw():
            yield Note("problem", flaw)
    yield from _model_servers(settings, with_ollama=False)
    if not has_runtime(settings):
        yield Note("ok", "PyTorch for the CPU comes from conda-forge; for a GPU, install the `specialists` extra")
    if Home(home).running and not settings.url:
        yield from fleet_notes(read_fleet(settings))


def diagnose(settings: Settings) -> Iterator[Note]:
    if settings.url:
        yield from _service(settings)
    if settings.database_url or settings.redis_url:
        yield from _deployment(settings)
    elif not settings.remote:
        yield from _laptop(settings)
    else:
        yield from _model_servers(settings, with_ollama=False)
