"""The runtime's loop: it answers each line of JSON on its input with one on its output."""

import json
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, TextIO


class Models:
    """PyTorch is imported in the calls, so that the lack of it is a reply and not a crash."""

    def __init__(self) -> None:
        self._loaded: dict[tuple[str, str | None], Any] = {}

    def start(self, device: str) -> dict[str, Any]:
        import torch
        import transformers

        from .precision import hardware

        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        self._hardware = hardware(device)
        # On a CPU, a batch for each core is much faster than all cores on one batch.
        self._cores = torch.get_num_threads()
        threads = self._cores if self._hardware.device.type == "cpu" else 1
        self._threads = ThreadPoolExecutor(threads, initializer=torch.set_num_threads, initargs=(1,))
        return {"device": str(self._hardware.device), "precision": self._hardware.precision, "threads": threads}

    def labels(self, folder: str) -> tuple[list[str], str]:
        """With the value of the `Scoring` that says what its logits mean."""
        from transformers import AutoConfig

        config = AutoConfig.from_pretrained(folder, trust_remote_code=False, local_files_only=True)
        several = config.problem_type == "multi_label_classification" or config.num_labels == 1
        of_words = any(name.endswith("ForTokenClassification") for name in config.architectures or ())
        scoring = "words" if of_words else "several labels" if several else "one label"
        return [str(config.id2label[n]) for n in range(config.num_labels)], scoring

    def load(self, folder: str, embeds: bool = False, head: str | None = None, tuned: str | None = None) -> None:
        """`tuned` is a file of changes to its weights. A changed copy is kept for as long as that file is."""
        from .encoder import Embedder, Encoder, Tagger

        self._loaded = {key: each for key, each in self._loaded.items() if not key[1] or Path(key[1]).exists()}
        if (folder, tuned) not in self._loaded:
            probes = json.loads(Path(head).read_bytes())["probes"] if head else {}
            kind = Embedder if embeds else Tagger if self.labels(folder)[1] == "words" else Encoder
            self._loaded[folder, tuned] = kind(folder, self._hardware, probes, tuned)

    def classify(
        self, pairs: list[Any], folder: str, states: bool = False, tuned: str | None = None, **how: Any
    ) -> Callable[[], list[dict[str, Any]]]:
        from .encoder import States

        self.load(folder, tuned=tuned, **how)
        encoder = self._loaded[folder, tuned]
        return (States(encoder) if states else encoder).classify(pairs, self._threads)

    def begin_tuning(self, folder: str, steps: int) -> None:
        import torch

        from .tuning import Tuning

        torch.set_num_threads(self._cores)
        self._tuning = Tuning(folder, self._hardware, steps)

    def tune(self, **batch: Any) -> float:
        return self._tuning.step(**batch)

    def end_tuning(self, path: str) -> None:
        self._tuning.save(path)
        del self._tuning


def _attempt(work: Callable[[], Any]) -> dict[str, Any]:
    try:
        return {"result": work()}
    except Exception as error:
        return {"error": str(error).strip().partition("\n")[0] or type(error).__name__}


def _reply(begun: dict[str, Any], replies: TextIO) -> None:
    reply = _attempt(finish) if callable(finish := begun.get("result")) else begun
    print(json.dumps(reply), file=replies, flush=True)


def main() -> None:
    # The worker finishes its steps before it stops, and this process ends when its input closes.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # Whatever a library prints must not be taken for a reply.
    models = Models()
    # The next call is begun while the last one ends, so that no core waits. One thread keeps the replies in order.
    with ThreadPoolExecutor(1) as replying:
        for line in sys.stdin:
            name, arguments = json.loads(line)
            replying.submit(_reply, _attempt(partial(getattr(models, name), **arguments)), replies)
