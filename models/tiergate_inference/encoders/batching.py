"""Batching the pairs of many jobs, such that one job's fault does not fail the others."""

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent import futures
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from tiergate_inference.server import Classified, Model, Pair
from tiergate_net.calls import Wait

# One batch waits in the runtime behind another, so that no core idles at the end of a batch.
LANES = 2


@dataclass(frozen=True, eq=False)
class _Call:
    model: Model
    pairs: Sequence[Pair]
    answer: futures.Future[list[Classified]] = field(default_factory=futures.Future)


class Batcher:
    """A batch is whatever arrived while the last ones ran, so a lone call never waits for company."""

    def __init__(self, classify: Callable[[Model, list[Pair]], list[Classified]]) -> None:
        self._classify = classify
        self._waiting: list[_Call] = []
        self._changed = threading.Condition()
        self._entrance, self._lanes = threading.Lock(), threading.Semaphore(LANES)
        for _ in range(LANES):
            threading.Thread(target=self._serve, name="batches", daemon=True).start()

    def classify(self, model: Model, pairs: Sequence[Pair], wait: Wait) -> list[Classified]:
        call = _Call(model, pairs)
        with self._changed:
            self._waiting.append(call)
            self._changed.notify()
        try:
            while not futures.wait([call.answer], wait.spell()).done:
                pass
        finally:
            call.answer.cancel()
        return call.answer.result()

    def _serve(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting)
                model = self._waiting[0].model
                batch = [call for call in self._waiting if call.model == model]
                self._waiting = [call for call in self._waiting if call.model != model]
            if wanted := [call for call in batch if call.answer.set_running_or_notify_cancel()]:
                self._run(wanted)

    @contextmanager
    def _taking(self, lanes: int) -> Iterator[None]:
        with self._entrance:
            for _ in range(lanes):
                self._lanes.acquire()
        try:
            yield
        finally:
            self._lanes.release(lanes)

    def _answer(self, batch: list[_Call]) -> None:
        answers = iter(self._classify(batch[0].model, [pair for call in batch for pair in call.pairs]))
        for call in batch:
            call.answer.set_result([next(answers) for _ in call.pairs])

    def _run(self, batch: list[_Call]) -> None:
        with suppress(Exception), self._taking(1):
            self._answer(batch)
            return
        # Retry each call alone, with both lanes held: one item in either lane may be at fault, or the batch too large.
        with self._taking(LANES):
            for call in batch:
                try:
                    self._answer([call])
                except Exception as error:
                    call.answer.set_exception(error)
