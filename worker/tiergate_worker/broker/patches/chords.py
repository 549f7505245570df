"""Celery's result backend, cut down to counting a chord's members."""

import logging
from collections.abc import Callable
from functools import cached_property
from typing import Any

from celery import signature
from celery.backends.redis import RedisBackend

from tiergate_net.redis import Connection, TlsConnection

log = logging.getLogger(__name__)


class Backend(RedisBackend):
    """Counts chord members and nothing else. Nobody calls `.get()`, so the stock subscriptions would only leak."""

    connparams: dict[str, Any]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.connparams["connection_class"] = TlsConnection if "connection_class" in self.connparams else Connection

    def on_task_call(self, producer: object, task_id: str) -> None:
        pass

    def add_pending_result(self, result: Any, weak: bool = False, start_drainer: bool = True) -> Any:
        return result

    def remove_pending_result(self, result: Any) -> Any:
        return result


# Marks a member as done, and returns 1 only for the last. The chord's size is stored before it is published.
_COUNT_MEMBER = """
redis.call('SADD', KEYS[1], ARGV[1])
redis.call('EXPIRE', KEYS[1], ARGV[2])
if redis.call('SCARD', KEYS[1]) ~= tonumber(redis.call('GET', KEYS[2])) then return 0 end
redis.call('DEL', KEYS[1], KEYS[2])
return 1
"""


class ChordCounter(Backend):
    """Counts members without keeping results, since callbacks read votes from PostgreSQL. Saves five calls a chord."""

    app: Any
    expires: int

    @cached_property
    def _count_member(self) -> Callable[..., object]:
        return self.client.register_script(_COUNT_MEMBER)  # type: ignore[no-any-return]

    def on_chord_part_return(self, request: Any, state: str, result: object, *_: object, **__: object) -> None:
        keys = [self.get_key_for_group(request.group, suffix) for suffix in (".d", ".s")]
        try:
            if self._count_member(keys=keys, args=[f"{request.id}:{request.group_index}", self.expires]):
                signature(request.chord, app=self.app).apply_async()
        except Exception as error:
            # Raised here, it would keep the task from ever giving its slot back. The reconciler sends the callback.
            log.warning("could not count a chord's member: %s", error)
