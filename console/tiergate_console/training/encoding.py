"""Running the encoders on this machine, over all of the examples."""

import math
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

import numpy as np
from py3langid import classify
from safetensors import numpy as safetensors

from tiergate_console.calibration.samples import Mask
from tiergate_console.runs.progress import meter
from tiergate_console.terminal import say
from tiergate_inference.encoders.batching import LANES
from tiergate_inference.encoders.files import digest_of, folder_at_hand, model_folder
from tiergate_inference.encoders.process import Runtime
from tiergate_inference.server import Pair
from tiergate_inference.trained.file import encoders_for
from tiergate_inference.trained.views import Vector, Views, of_windows, pooled

PAIRS_PER_CALL = 64
EPOCHS, BATCH = 3, 8
# Only the start of a long text shapes the fine-tuning. The head is fitted to all of it.
STRETCHES_TUNED_ON = 4
MOST_FOREIGN = 0.1


def _is_multilingual(views: Sequence[Views]) -> bool:
    """A text of a few words fits many languages, so the texts count by their lengths."""
    samples = [" ".join(each.texts)[-1000:] for each in views[:: len(views) // 500 + 1]]
    return sum(len(text) for text in samples if classify(text)[0] != "en") > MOST_FOREIGN * sum(map(len, samples))


class Encoders:
    def __init__(self, runtime: Runtime, views: Sequence[Views]) -> None:
        self._runtime, self._views = runtime, views
        self.multilingual = _is_multilingual(views)
        self.names = encoders_for(multilingual=self.multilingual)

    @property
    def on_a_gpu(self) -> bool:
        return self._runtime.device.startswith("cuda")

    def digests(self, count: int) -> dict[str, str]:
        return {name: digest_of(model_folder(name)) for name in self.names[:count]}

    @staticmethod
    def _folder(name: str) -> str:
        if not folder_at_hand(name):
            say(f"Fetching {name}")
        return str(model_folder(name))

    def _encode(self, title: str, wanted: list[list[Pair]], **how: Any) -> Iterator[list[Any]]:
        """For each item, the windows of each of its pairs."""
        pairs = [pair for own in wanted for pair in own]
        portions = (pairs[start : start + PAIRS_PER_CALL] for start in range(0, len(pairs), PAIRS_PER_CALL))
        lanes = ThreadPoolExecutor(LANES)
        try:
            answers = lanes.map(lambda portion: self._runtime.call("classify", pairs=portion, **how), portions)
            windows = (each["windows"] for answer in answers for each in answer)
            with meter(title, len(wanted)) as shown:
                for done, own in enumerate(wanted, 1):
                    yield [next(windows) for _ in own]
                    shown.update(done)
        finally:
            lanes.shutdown(wait=False, cancel_futures=True)

    def embed(self) -> None:
        wanted = [each.to_embed for each in self._views]
        encoded = self._encode("Reading", wanted, folder=self._folder(self.names[0]), embeds=True)
        for views, own in zip(self._views, encoded, strict=True):
            views.embed(own)

    def infer(self, title: str, tuned: str | None = None) -> Vector:
        wanted = [each.to_infer for each in self._views]
        encoded = self._encode(title, wanted, folder=self._folder(self.names[1]), states=True, tuned=tuned)
        return np.stack([pooled(of_windows(own)) for own in encoded])

    @contextmanager
    def _tuned(self, title: str, labels: Mask, rows: Mask) -> Iterator[str]:
        random, share = np.random.default_rng(0), labels[rows].mean()
        count = math.ceil(rows.sum() / BATCH)
        batches = [
            each for _ in range(EPOCHS) for each in np.array_split(random.permutation(np.flatnonzero(rows)), count)
        ]
        self._runtime.call("begin_tuning", folder=self._folder(self.names[1]), steps=len(batches))
        with meter(title, len(batches)) as shown:
            for done, batch in enumerate(batches, 1):
                items = [self._views[at].to_infer[:STRETCHES_TUNED_ON] for at in batch]
                weights = np.where(labels[batch], 0.5 / share, 0.5 / (1 - share)).tolist()
                self._runtime.call("tune", items=items, labels=labels[batch].astype(float).tolist(), weights=weights)
                shown.update(done)
        with tempfile.TemporaryDirectory(prefix="tiergate-tuned-") as folder:
            self._runtime.call("end_tuning", path=(path := f"{folder}/changes"))
            yield path

    def tune(self, title: str, labels: Mask, rows: Mask) -> tuple[Vector, dict[str, Any]]:
        """Fine-tune the larger encoder on these rows. Gives its view of every item, and the changes made to it."""
        with self._tuned(title, labels, rows) as path:
            return self.infer(f"{title}, reading", path), safetensors.load_file(path)
