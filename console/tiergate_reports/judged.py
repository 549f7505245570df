"""A run with its verdicts, and what every report says of them."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from tiergate_models.api.jobs import Run
from tiergate_models.verdict import Verdict


class Judged(NamedTuple):
    run: Run
    verdicts: Iterable[Verdict]


def item_name(verdict: Verdict, number: int, prefix: str = "#") -> str:
    """An item without an id goes by its number in the run."""
    return (verdict.item_id or f"{prefix}{verdict.row or number}") + (f" ({verdict.repeat})" if verdict.repeat else "")


class FailingTest(NamedTuple):
    tier: str
    name: str
    cause: str


def failing_tests(verdict: Verdict) -> Iterator[FailingTest]:
    """The tests that failed the item. Failures that a passing tier allowed are left out."""
    for tier in verdict.tiers if verdict.outcome == "fail" else ():
        if tier.status == "failed" and isinstance(tier.evidence, dict) and "exit_status" in tier.evidence:
            names, causes = tier.evidence.get("failing"), tier.evidence.get("causes")
            for name in map(str, names if isinstance(names, list) else ()):
                yield FailingTest(tier.name, name, str(causes.get(name, "")) if isinstance(causes, dict) else "")


def flaky_items(verdicts: Iterable[Verdict]) -> Iterator[tuple[str, str]]:
    """Each item that both passed and failed, with how often it passed."""
    for name, repeats in groupby(verdicts, lambda verdict: verdict.item_id):
        outcomes = [verdict.outcome for verdict in repeats]
        if name and {"pass", "fail"} <= set(outcomes):
            yield name, f"passed {outcomes.count('pass')} of {len(outcomes)}"
