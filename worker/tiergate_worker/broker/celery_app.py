"""The Celery application, set up so that Redis holds nothing that PostgreSQL cannot restore."""

from celery import Celery
from kombu.transport import TRANSPORT_ALIASES

from tiergate_models.steps import CONTROL
from tiergate_net.redis import TIMEOUT, checked_url
from tiergate_worker.broker.patches.transport import PRIORITIES, SEPARATOR

CHORD_EXPIRES = 600


def celery_app(redis_url: str) -> Celery:
    redis_url = checked_url(redis_url)
    TRANSPORT_ALIASES["redis"] = TRANSPORT_ALIASES["rediss"] = "tiergate_worker.broker.patches.transport:Transport"
    app = Celery("tiergate", broker=redis_url, backend=f"tiergate_worker.broker.patches.chords:Backend+{redis_url}")
    app.conf.update(
        task_default_queue=CONTROL,
        task_ignore_result=True,
        # With these two a worker takes a message only when it has a slot free for it.
        task_acks_late=True,
        worker_prefetch_multiplier=1,
        # A message that cannot be published is the reconciler's to send, so nobody waits for Redis.
        task_publish_retry_policy={"max_retries": 1, "interval_start": 0},
        result_backend_transport_options={"retry_policy": {"max_retries": 1, "interval_start": 0}},
        redis_socket_timeout=TIMEOUT,
        redis_socket_connect_timeout=TIMEOUT,
        broker_connection_retry_on_startup=True,
        broker_transport_options={
            "priority_steps": PRIORITIES,
            "sep": SEPARATOR,
            "socket_timeout": TIMEOUT,
            "socket_connect_timeout": TIMEOUT,
            # A poll for messages is restarted once its answer is this many seconds overdue.
            "health_check_interval": TIMEOUT,
            "socket_keepalive": True,
        },
        # Lost chords leave their counts behind. If a live one expires, the reconciler sends its callback.
        result_chord_expires=CHORD_EXPIRES,
        result_expires=CHORD_EXPIRES,
        worker_cancel_long_running_tasks_on_connection_loss=False,
        worker_consumer="tiergate_worker.broker.patches.consumer:Consumer",
        worker_send_task_events=True,
        worker_hijack_root_logger=False,
        worker_redirect_stdouts=False,
    )
    return app
