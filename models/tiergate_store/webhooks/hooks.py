"""The webhooks that an admin has set."""

import base64
import secrets
from collections.abc import Sequence
from uuid import uuid4

from sqlmodel import col, delete, func, select, update

from tiergate_models.api.hooks import Hook
from tiergate_models.api.limits import MAX_HOOKS
from tiergate_store.db.database import Database
from tiergate_store.jobs.submission import Conflict
from tiergate_store.tables import DeliveryRow, HookRow
from tiergate_store.webhooks.outbox import Receiver

FAILURES_SHOWN = 5


def add_hook(
    db: Database,
    url: str,
    owner: str | None,
    suite: str | None,
    events: Sequence[str],
    form: str = "webhook",
    headers: dict[str, str] | None = None,
) -> Receiver:
    hook = Receiver(uuid4().hex, url, f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}", form, headers)
    with db.session() as session:
        if session.exec(select(func.count()).select_from(HookRow)).one() >= MAX_HOOKS:
            raise Conflict(f"there are {MAX_HOOKS} hooks already; remove one first")
        session.add(HookRow(**hook._asdict(), owner=owner or "", suite=suite, events=list(dict.fromkeys(events))))
    return hook


def find_receiver(db: Database, hook_id: str) -> Receiver | None:
    with db.session() as session:
        hook = session.get(HookRow, hook_id)
    return Receiver(hook.id, hook.url, hook.secret, hook.format, hook.headers) if hook else None


def enable(db: Database, hook_id: str) -> None:
    with db.session() as session:
        session.exec(update(HookRow).where(col(HookRow.id) == hook_id).values(disabled=False))


def remove_hook(db: Database, hook_id: str) -> list[str | None]:
    """Returns its owner, if there was such a hook."""
    with db.session() as session:
        session.exec(delete(DeliveryRow).where(col(DeliveryRow.hook_id) == hook_id))
        return list(session.scalars(delete(HookRow).where(col(HookRow.id) == hook_id).returning(col(HookRow.owner))))


_LIST = f"""
WITH counts AS (
    SELECT hook_id, count(*) FILTER (WHERE state = 'delivered') AS delivered,
        count(*) FILTER (WHERE state = 'waiting') AS waiting, count(*) FILTER (WHERE state = 'given up') AS given_up
    FROM deliveries GROUP BY 1
), failures AS (
    SELECT hook_id, json_agg(latest ORDER BY place) AS failures FROM (
        SELECT hook_id, type, job_id, run_id, attempts, error, CASE WHEN state = 'waiting' THEN next_at END AS next_at,
            row_number() OVER (PARTITION BY hook_id ORDER BY created_at DESC) AS place
        FROM deliveries WHERE error IS NOT NULL
    ) latest WHERE place <= {FAILURES_SHOWN} GROUP BY 1
)
SELECT id, url, nullif(owner, '') AS owner, suite, events AS "on", format, disabled, created_at,
    coalesce(delivered, 0) AS delivered,
    coalesce(waiting, 0) AS waiting, coalesce(given_up, 0) AS given_up, coalesce(failures, '[]') AS failures
FROM hooks LEFT JOIN counts ON counts.hook_id = id LEFT JOIN failures ON failures.hook_id = id ORDER BY created_at
"""


def list_hooks(db: Database) -> list[Hook]:
    return db.rows(Hook, _LIST)
