"""Durations, as the record keeps them."""

import time


def elapsed_ms(since: float) -> int:
    return round((time.monotonic() - since) * 1000)
