"""The child process that holds the models. It answers each line of JSON on its input with one on its output.

It is run as a script, perhaps by another Python than the worker's, so it imports nothing of tiergate's.
"""

import json
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial
from typing import Any, TextIO

MAX_TOKENS = 512
OVERLAP = 64
# A batch is padded to its longest pair. That is wasted work on a CPU, and nearly free on a GPU.
CPU_BATCH = {"tokens": 384, "padding": 0.1}
GPU_BATCH = {"tokens": 32768, "padding": 0.5}


def by_length(lengths: Sequence[int], tokens: float, padding: float) -> Iterator[list[int]]:
    """Group indices into batches of at most `tokens` padded tokens, of which at most the share `padding` is padding."""
    batch: list[int] = []
    filled = 0
    for at in sorted(range(len(lengths)), key=lengths.__getitem__):
        padded = (len(batch) + 1) * lengths[at]
        if batch and (padded > tokens or filled + lengths[at] < (1 - padding) * padded):
            yield batch
            batch, filled = [], 0
        batch.append(at)
        filled += lengths[at]
    if batch:
        yield batch


def _device(wanted: str) -> Any:
    import torch

    found = "cuda" if torch.cuda.is_available() else "mps" if torch.backends.mps.is_available() else "cpu"
    try:
        return torch.zeros(1, device=wanted or found).device
    except (AssertionError, RuntimeError) as error:
        raise ValueError(f'TIERGATE_DEVICE is "{wanted}", which PyTorch cannot use: {error}') from None


def _fastest_precision(device: Any) -> Any:
    import torch

    if device.type != "cpu":
        native = device.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
        return torch.bfloat16 if native else torch.float16

    def seconds(precision: Any) -> float:
        texts, weights = torch.ones(128, 768, dtype=precision), torch.ones(768, 768, dtype=precision)
        started = time.perf_counter()
        torch.nn.functional.linear(texts, weights)
        return time.perf_counter() - started

    # A CPU without instructions for bfloat16 still runs it, but slowly, so the two are tried.
    half, full = (min(seconds(each) for _ in range(5)) for each in (torch.bfloat16, torch.float32))
    return torch.bfloat16 if half * 1.5 < full else torch.float32


def _project_positions_once(encoder: Any) -> None:
    """Cache DeBERTa's projected position table. Every layer recomputes it per batch: half the work on a short pair."""
    if not hasattr(encoder, "get_rel_embedding") or (table := encoder.get_rel_embedding()) is None:
        return
    encoder.get_rel_embedding = lambda: table

    def remembering(project: Any) -> Any:
        kept = project(table[None])
        return lambda rows: (
            kept if (rows.data_ptr(), rows.numel()) == (table.data_ptr(), table.numel()) else project(rows)
        )

    for name, part in encoder.named_modules():
        if name.endswith(("query_proj", "key_proj")):
            part.forward = remembering(part.forward)


class Encoder:
    def __init__(self, folder: str, device: Any, precision: Any) -> None:
        from transformers import AutoModelForSequenceClassification, AutoTokenizer

        safely = {"trust_remote_code": False, "local_files_only": True}
        model, loaded = AutoModelForSequenceClassification.from_pretrained(
            folder, dtype=precision, use_safetensors=True, output_loading_info=True, **safely
        )
        if loaded["missing_keys"]:  # The missing weights would be initialised at random.
            raise ValueError("it is not a pair classifier or a reranker: it has no trained classification head")
        self._model, self._device = model.to(device).eval().requires_grad_(False), device
        _project_positions_once(getattr(model.base_model, "encoder", None))
        self._tokenizer = AutoTokenizer.from_pretrained(folder, **safely)
        self._limit = min(
            self._tokenizer.model_max_length, getattr(model.config, "max_position_embeddings", MAX_TOKENS)
        )
        self._limit = min(self._limit, MAX_TOKENS)
        self.labels = [str(model.config.id2label[n]) for n in range(model.config.num_labels)]

    def _count(self, text: str) -> int:
        return len(self._tokenizer(text, add_special_tokens=False, split_special_tokens=True)["input_ids"])

    def _windows(self, first: str, second: str, searched: int) -> list[dict[str, list[int]]]:
        """The pair as the model's input. If it is too long, the searched text is read in windows that overlap."""
        # An item that spells out a separator token must not be able to end its own text.
        whole = self._tokenizer(first, second, split_special_tokens=True)
        if len(whole["input_ids"]) <= self._limit:
            return [dict(whole)]
        if self._count((first, second)[1 - searched]) > self._limit - 2 * OVERLAP:
            return []
        cut = self._tokenizer(
            first,
            second,
            split_special_tokens=True,
            truncation=("only_first", "only_second")[searched],
            max_length=self._limit,
            stride=OVERLAP,
            return_overflowing_tokens=True,
        )
        return [{name: cut[name][n] for name in whole} for n in range(len(cut["input_ids"]))]

    def _logits(self, inputs: Any) -> list[list[float]]:
        import torch

        with torch.inference_mode():
            return self._model(**inputs.to(self._device)).logits.float().tolist()  # type: ignore[no-any-return]

    def classify(self, pairs: list[tuple[str, str, int]], threads: Executor) -> Callable[[], list[dict[str, Any]]]:
        """Start the work, and return a function that waits for each pair's logits. A pair that cannot fit has none."""
        windows = [(at, window) for at, pair in enumerate(pairs) for window in self._windows(*pair)]
        lengths = [len(window["input_ids"]) for _, window in windows]
        # The longest go first, so that the threads finish together.
        batches = [*by_length(lengths, **(CPU_BATCH if self._device.type == "cpu" else GPU_BATCH))][::-1]
        padded = [
            self._tokenizer.pad([windows[n][1] for n in batch], pad_to_multiple_of=8, return_tensors="pt")
            for batch in batches
        ]
        started = threads.map(self._logits, padded)

        def finish() -> list[dict[str, Any]]:
            logits: dict[int, list[float]] = {}
            for batch, rows in zip(batches, started, strict=True):
                logits.update(zip(batch, rows, strict=True))
            answers: list[dict[str, Any]] = [{"windows": [], "tokens": 0} for _ in pairs]
            for n, (at, _) in enumerate(windows):
                answers[at]["windows"].append(logits[n])
                answers[at]["tokens"] += lengths[n]
            return answers

        return finish


class Models:
    def __init__(self) -> None:
        self._loaded: dict[str, Encoder] = {}

    def start(self, device: str) -> dict[str, Any]:
        import torch
        import transformers

        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        self._device = _device(device)
        # On a CPU, a batch for each core is much faster than all cores on one batch.
        threads = torch.get_num_threads() if self._device.type == "cpu" else 1
        self._threads = ThreadPoolExecutor(threads, initializer=torch.set_num_threads, initargs=(1,))
        self._precision = self._threads.submit(_fastest_precision, self._device).result()
        precision = str(self._precision).removeprefix("torch.")
        return {"device": str(self._device), "precision": precision, "threads": threads}

    def load(self, folder: str) -> list[str]:
        if folder not in self._loaded:
            self._loaded[folder] = Encoder(folder, self._device, self._precision)
        return self._loaded[folder].labels

    def classify(self, folder: str, pairs: list[tuple[str, str, int]]) -> Callable[[], list[dict[str, Any]]]:
        self.load(folder)
        return self._loaded[folder].classify(pairs, self._threads)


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


if __name__ == "__main__":
    main()
