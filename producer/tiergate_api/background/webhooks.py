"""Sending webhooks from the outbox. Each hook has threads of its own, so that no receiver can hold up another."""

import html
import json
import logging
import random
import threading
from collections import defaultdict
from datetime import UTC, datetime
from http import HTTPStatus
from typing import Any, NamedTuple

import httpx
from standardwebhooks.webhooks import Webhook

from tiergate_api.errors import PROTOBUF
from tiergate_config.logs import surviving
from tiergate_config.settings import Settings
from tiergate_models.api.hooks import FALL
from tiergate_models.errors import describe
from tiergate_net.calls import CallTimedOut, Wait
from tiergate_net.http import BoundedTransport, bounded, retry_after
from tiergate_store.db.database import Database
from tiergate_store.jobs.lookup import find_job
from tiergate_store.jobs.runs import find_run
from tiergate_store.live.traces import span_of
from tiergate_store.webhooks import outbox
from tiergate_store.webhooks.outbox import Delivery, Receiver
from tiergate_traces.evaluations import as_logs

log = logging.getLogger(__name__)

TIMEOUT = 15.0
LEASE = TIMEOUT + 5
LONGEST_PAUSE = 3600.0
THREADS_PER_HOOK = 4
LOOK_EVERY = 0.5
REST_AFTER_FAILURE = 1.0


class Miss(NamedTuple):
    error: str
    retry_after: float | None = None
    gone: bool = False


def client_for(receiver: Receiver) -> httpx.Client:
    return httpx.Client(transport=BoundedTransport(receiver.url))


def _for_slack(value: object) -> str:
    """In a code span, where no mention or link is obeyed."""
    return f"`{html.escape(' '.join(str(value).replace('`', chr(39)).split()), quote=False)}`"


def _in_words(kind: str, data: Any) -> dict[str, str]:
    """Slack shows a message's `text`, and ignores its other keys."""
    if kind != FALL:
        return {"text": "A test from tiergate."} if kind == "test" else {}
    where = f" for {_for_slack(data['tag'])} {_for_slack(data['value'])}" if data["tag"] else ""
    return {
        "text": f"The pass rate of {_for_slack(data['suite'])}{where} has fallen from {data['before']:.0%} to about"
        f" {data['now']:.0%}, over the last {data['jobs']} jobs of {_for_slack(data['team'])}."
    }


def _post(http: httpx.Client, receiver: Receiver, body: str | bytes, headers: dict[str, str]) -> Miss | None:
    """None if it was delivered. The answer's body is never read."""
    sent = httpx.Headers(receiver.headers)
    sent.update(headers)
    try:
        with bounded(Wait(TIMEOUT)), http.stream("POST", receiver.url, content=body, headers=sent) as response:
            if response.status_code == HTTPStatus.GONE:
                return Miss("it answered 410, so the hook is disabled", gone=True)
            said = f"it answered {response.status_code}{', and redirects are not followed' * response.is_redirect}"
            return None if response.is_success else Miss(said, retry_after(response))
    except CallTimedOut:
        return Miss(f"no answer within {TIMEOUT:g} s")
    except Exception as error:
        return Miss(describe(error)[:300].replace("\0", ""))


def send_logs(http: httpx.Client, receiver: Receiver, body: bytes) -> Miss | None:
    return _post(http, receiver, body, {"content-type": PROTOBUF})


def send(http: httpx.Client, receiver: Receiver, message_id: str, kind: str, at: datetime, data: object) -> Miss | None:
    message = {"type": kind, "timestamp": at.astimezone(UTC).isoformat(), "data": data} | _in_words(kind, data)
    body, now = json.dumps(message), datetime.now(UTC)
    headers = {
        "content-type": "application/json",
        "webhook-id": message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(receiver.secret).sign(message_id, now, body),
    }
    return _post(http, receiver, body, headers)


class Deliveries:
    """Every replica of the API runs one. A delivery is taken under a lease, so they share the work."""

    def __init__(self, settings: Settings) -> None:
        self._db = Database(settings.required("database_url"), size=2)
        self._stop = threading.Event()
        self._threads: defaultdict[str, list[threading.Thread]] = defaultdict(list)

    def start(self) -> None:
        threading.Thread(target=self._forever, name="deliveries", daemon=True).start()

    def stop(self) -> None:
        self._stop.set()

    def _forever(self) -> None:
        while not self._stop.wait(LOOK_EVERY):
            with surviving(log):
                self._release_finished_runs()
            with surviving(log):
                for receiver in outbox.receivers_with_mail(self._db):
                    self._add_a_thread(receiver)

    def _release_finished_runs(self) -> None:
        for run_id in outbox.runs_that_may_be_done(self._db):
            if (run := find_run(self._db, run_id, None)) and run.status == "done":
                outbox.release_run(self._db, run_id, run.model_dump_json())

    def _add_a_thread(self, receiver: Receiver) -> None:
        threads = self._threads[receiver.id] = [each for each in self._threads[receiver.id] if each.is_alive()]
        if len(threads) < THREADS_PER_HOOK:
            threads.append(threading.Thread(target=self._empty, args=[receiver], name="hook", daemon=True))
            threads[-1].start()

    def _empty(self, receiver: Receiver) -> None:
        with surviving(log), client_for(receiver) as http:
            while not self._stop.is_set() and (delivery := outbox.take(self._db, receiver.id, LEASE)):
                if not (miss := self._deliver(http, receiver, delivery)):
                    outbox.delivered(self._db, delivery)
                    continue
                if miss.gone:
                    outbox.disable(self._db, receiver.id, miss.error)
                pause = max(2 ** min(delivery.attempts - 1, 12) * random.uniform(1, 1.25), miss.retry_after or 0)
                outbox.failed(self._db, receiver.id, delivery, miss.error, min(pause, LONGEST_PAUSE))
                log.warning("hook %s: %s", receiver.id, miss.error, extra={"job_id": delivery.job_id})
                self._stop.wait(REST_AFTER_FAILURE)

    def _deliver(self, http: httpx.Client, receiver: Receiver, delivery: Delivery) -> Miss | None:
        data = delivery.data
        if delivery.job_id:
            if not (job := find_job(self._db, delivery.job_id, None)) or not job.verdict:
                return Miss("its job is no longer stored")
            if receiver.format == "otlp":
                ids = job.correlation_id or "", span_of(self._db, job.id) or ""
                return send_logs(http, receiver, as_logs(job.verdict, *ids, delivery.created_at))
            data = job.verdict.model_dump(mode="json")
        return send(http, receiver, f"msg_{delivery.id}", delivery.type, delivery.created_at, data)
