"""The API process: the routes, the reconciler and the webhooks beside them, and the server that runs it all."""

import gc
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

import uvicorn
from fastapi import FastAPI, HTTPException

from tiergate_api.background.live import LiveTraffic
from tiergate_api.background.reconciler import Reconciler
from tiergate_api.background.retention import Expiry
from tiergate_api.background.webhooks import Deliveries
from tiergate_api.dependencies import CurrentServices, Services
from tiergate_api.errors import answer_with_problems
from tiergate_api.long_polling import Waiters
from tiergate_api.quota import Quota
from tiergate_api.routes import erasures, fleet, hooks, jobs, keys, labels, runs, suites, traces, trained
from tiergate_config.settings import Settings
from tiergate_config.suites.load import built_in_suites
from tiergate_evaluators.plugins.isolation import stop_idle
from tiergate_store.auth.keys import add_key
from tiergate_store.auth.permissions import Role
from tiergate_store.db.database import Database
from tiergate_store.queue.leadership import troubles
from tiergate_store.suite_catalog import cap_timeouts, store_suite
from tiergate_worker.broker.celery_app import celery_app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    services: Services = app.state.services
    services.reconciler.start()
    services.waiters.listen(services.db)
    duties = Deliveries(services.settings), LiveTraffic(services.settings), Expiry(services.settings)
    for duty in duties:
        duty.start()
    yield
    for duty in duties:
        duty.stop()
    services.reconciler.stop()
    stop_idle()  # uvicorn ends by its signal, so exit handlers never run.


def health(services: CurrentServices) -> dict[str, str]:
    """200 while jobs are accepted and the reconciler makes progress. That needs PostgreSQL, but not Redis."""
    found = troubles(services.db)
    text = "; ".join(trouble.text for trouble in found)
    if any(trouble.stalled for trouble in found):
        raise HTTPException(503, text)
    return {"status": "ok"} | ({"warning": text} if text else {})


def create_app(settings: Settings) -> FastAPI:
    db, celery = Database(settings.required("database_url")), celery_app(settings.required("redis_url"))
    db.migrate()
    for suite in built_in_suites().values():
        store_suite(db, suite)
    cap_timeouts(db, settings.max_timeout)
    if settings.admin_key:
        add_key(db, settings.admin_key, "admin", Role.admin)
    # The interactive docs pages would load scripts from another host.
    app = FastAPI(title="tiergate", version=version("tiergate"), lifespan=_lifespan, docs_url=None, redoc_url=None)
    app.state.services = Services(
        settings, db, celery, Reconciler(settings, celery), Waiters(), Quota(db, settings.max_open_jobs)
    )
    answer_with_problems(app)
    app.get("/health")(health)
    for routes in (jobs, labels, runs, traces, suites, trained, erasures, keys, hooks, fleet):
        app.include_router(routes.router)
    for router in (keys.budgets, keys.record):
        app.include_router(router)
    return app


def serve(app: FastAPI, host: str, port: int) -> None:
    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            app.state.services.waiters.close()
            await super().shutdown(sockets)

    config = uvicorn.Config(
        app,
        host=host,
        port=port,
        log_config=None,
        access_log=False,
        timeout_graceful_shutdown=10,
        timeout_keep_alive=30,
    )
    gc.freeze()  # Reading many verdicts starts collections, which would each go through all of the imported code.
    Server(config).run()
