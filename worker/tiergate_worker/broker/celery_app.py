"""The Celery application, set up so that Redis holds nothing that PostgreSQL cannot restore."""

from celery import Celery
from kombu.transport import TRANSPORT_ALIASES

from tiergate_config.settings import SettingsError
from tiergate_models.steps import CONTROL
from tiergate_worker.broker.transport import PRIORITIES, SEPARATOR

DAY = 86_400
SOCKET_TIMEOUT = 10


def celery_app(redis_url: str) -> Celery:
    if not redis_url.startswith(("redis://", "rediss://")):
        raise SettingsError("TIERGATE_REDIS_URL should look like redis://:PASSWORD@HOST:6379/0")
    TRANSPORT_ALIASES["redis"] = TRANSPORT_ALIASES["rediss"] = "tiergate_worker.broker.transport:Transport"
    app = Celery("tiergate", broker=redis_url, backend=f"tiergate_worker.broker.transport:Backend+{redis_url}")
    app.conf.update(
        task_default_queue=CONTROL,
        task_ignore_result=True,
        # With these two a worker takes a message only when it has a slot free for it.
        task_acks_late=True,
        worker_prefetch_multiplier=1,
        # A message that cannot be published is the reconciler's to send, so nobody waits for Redis.
        task_publish_retry_policy={"max_retries": 1, "interval_start": 0},
        result_backend_transport_options={"retry_policy": {"max_retries": 1, "interval_start": 0}},
        redis_socket_timeout=SOCKET_TIMEOUT,
        redis_socket_connect_timeout=2,
        broker_connection_max_retries=None,
        broker_connection_retry_on_startup=True,
        broker_transport_options={
            "priority_steps": PRIORITIES,
            "sep": SEPARATOR,
            "socket_timeout": SOCKET_TIMEOUT,
            "socket_connect_timeout": 2,
            "socket_keepalive": True,
        },
        # If a chord does expire in a long backlog, the reconciler sends its callback.
        result_chord_expires=DAY,
        result_expires=DAY,
        worker_cancel_long_running_tasks_on_connection_loss=False,
        worker_send_task_events=True,
        worker_hijack_root_logger=False,
        worker_redirect_stdouts=False,
    )
    return app
