"""Which texts go through the model together."""

from collections.abc import Iterator, Sequence

# A batch is padded to its longest pair. That is wasted work on a CPU, and nearly free on a GPU.
CPU_BATCH = {"tokens": 512, "padding": 0.1}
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
