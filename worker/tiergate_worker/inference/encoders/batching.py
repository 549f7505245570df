"""Putting the pairs of many jobs through a model together, without tying their fates."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field

from tiergate_worker.inference.server import CallTimedOut, Classified, Pair


@dataclass(frozen=True, eq=False)
class _Call:
    model: str
    pairs: Sequence[Pair]
    answer: Future[list[Classified]] = field(default_factory=Future)


class Batcher:
    """A batch is whatever arrived while the last one ran, so a lone call never waits for company."""

    def __init__(self, classify: Callable[[str, list[Pair]], list[Classified]]) -> None:
        self._classify = classify
        self._waiting: list[_Call] = []
        self._changed = threading.Condition()
        threading.Thread(target=self._serve, name="batches", daemon=True).start()

    def classify(self, model: str, pairs: Sequence[Pair], timeout: float) -> list[Classified]:
        call = _Call(model, pairs)
        with self._changed:
            self._waiting.append(call)
            self._changed.notify()
        try:
            return call.answer.result(timeout)
        except TimeoutError:
            call.answer.cancel()
            raise CallTimedOut(f"the model gave no answer within {timeout:.3g} s") from None

    def _serve(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting)
                model = self._waiting[0].model
                batch = [call for call in self._waiting if call.model == model]
                self._waiting = [call for call in self._waiting if call.model != model]
            if wanted := [call for call in batch if call.answer.set_running_or_notify_cancel()]:
                self._run(wanted)

    def _run(self, batch: list[_Call]) -> None:
        try:
            answers = iter(self._classify(batch[0].model, [pair for call in batch for pair in call.pairs]))
        except Exception as error:
            if len(batch) == 1:
                batch[0].answer.set_exception(error)
            else:  # The fault may be one item's, or the batch too large for the device.
                for call in batch:
                    self._run([call])
            return
        for call in batch:
            call.answer.set_result([next(answers) for _ in call.pairs])
