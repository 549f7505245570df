"""Limits on a suite's size. Every process caches the suites that it uses, and every job reads its suite."""

import math

from tiergate_models.api.limits import MAX_DIMENSIONS
from tiergate_models.problems import Invalid, Problem
from tiergate_models.suite import Suite


def refuse_larger(document: object, characters: int, values: float = math.inf) -> None:
    """Raise if the suite is too large. Each use of a YAML alias counts, since a small file can expand hugely."""
    pending, counted, written = [document], 0, 0
    while pending:
        if isinstance(value := pending.pop(), dict | list):
            counted += len(value)
            pending += [*value, *value.values()] if isinstance(value, dict) else value
        written += len(value) if isinstance(value, str) else 0
        if counted > values or written > characters:
            over = f"{values:,} values" if counted > values else f"{characters:,} characters"
            raise Invalid([Problem((), f"the suite holds more than {over}, counting each use of an alias")])


def refuse_many_dimensions(suite: Suite) -> None:
    if sum(len(tier.weights) for tier in suite.tiers) > MAX_DIMENSIONS:
        raise Invalid([Problem(("tiers",), f"more than {MAX_DIMENSIONS:,} dimensions take an admin key")])
