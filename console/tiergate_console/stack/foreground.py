"""Keeping parts running until the user stops them."""

import fcntl
import signal
import time
from collections.abc import Callable, Mapping
from contextlib import suppress

from tiergate_config.home import Home, read_json
from tiergate_config.servers import model_servers
from tiergate_config.settings import Settings, SettingsError
from tiergate_console.stack.attach import attach
from tiergate_console.stack.models import start_default, start_listed
from tiergate_console.stack.parts import Part, listening, stop, tiergate
from tiergate_console.stack.programs import StackError
from tiergate_console.stack.specialists import OnDemand
from tiergate_console.terminal import say
from tiergate_store.auth.sessions import open_session
from tiergate_store.db.database import Database


def _until_stopped(tend: Callable[[], None]) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        while True:
            time.sleep(0.5)
            tend()


def keep_up(settings: Settings, port: int | None, default_port: int) -> None:
    for server in model_servers(settings):  # A mistake in the file is named before anything starts.
        server.api_key()
    running_at = (read_json(Home(settings.home.expanduser()).state) or {}).get("url", "")
    if port and listening(port) and not running_at.endswith(f":{port}"):
        raise SettingsError(f"port {port} is in use; choose another with --port")
    with attach(settings.home, port or (0 if listening(default_port) else default_port)) as stack:
        if stack.lasting:
            raise SettingsError(f"this stack is up already, at {stack.url}; for another, set TIERGATE_HOME")
        if port and not stack.url.endswith(f":{port}"):
            raise SettingsError(
                f"another command has started this stack at {stack.url}; let it end, or leave out --port"
            )
        with stack.home.up_lock.open("a") as lock, (stack.home.path / "logs/supervisor.log").open() as log:
            fcntl.flock(lock, fcntl.LOCK_EX)
            listed = start_listed(stack, settings)
            models = [each.name for each in listed]
            if not any(each.kind == "ollama" for each in listed):
                models.insert(0, start_default(stack, settings).url)
            stack.need("commands")
            flower = stack.need("flower")
            print(f"export TIERGATE_URL={stack.url}\nexport TIERGATE_API_KEY={stack.api_key}", flush=True)
            db = Database(stack.database_url)
            say(f"Dashboard: {stack.url}/sign-in?token={open_session(db, stack.api_key)}")
            say(f"Flower: {flower['url']} (user tiergate, password {flower['password']})")
            say(f"Models: {', '.join(models)}\nData and logs: {stack.home.path}\nCtrl-C stops it all.")

            on_demand = OnDemand(stack, settings, db)

            def tend() -> None:
                on_demand.tend()
                for line in log:
                    say(line.rstrip(), "yellow")
                if not stack.running:
                    raise StackError(f"the local stack has stopped; see {stack.home.path / 'logs'}")

            _until_stopped(tend)
            say("Stopping")


def settings_of_stack(settings: Settings) -> dict[str, str]:
    home = Home(settings.home.expanduser())
    if not (home.running and (state := read_json(home.state)) and "url" in state):
        raise SettingsError(f"no local stack is running in {home.path}; start one with `tiergate up`")
    found = {f"TIERGATE_{name.upper()}": state[name] for name in ("url", "api_key", "database_url", "redis_url")}
    found["TIERGATE_SERVERS"] = state.get("servers")
    found["OLLAMA_HOST"] = state["granted"].get("judge", {}).get("ollama_host")
    return {name: value for name, value in found.items() if value}


def keep_workers(settings: Settings, options: Mapping[str, list[str]], shared: list[str]) -> None:
    """One worker for each name, with its own options and the shared ones."""
    for name in ("database_url", "redis_url"):
        settings.required(name)
    parts = [Part(name, tiergate("worker", *own, *shared), log=None) for name, own in options.items()]

    def tend() -> None:
        for part in parts:
            if part.process and part.process.poll() == 2:
                raise SettingsError(f"the {part.name} worker refused its settings")
            if not part.alive:
                part.start()

    try:
        tend()
        _until_stopped(tend)
    finally:
        stop(parts, patience=None)
