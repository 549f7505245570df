"""Calling checks, judges and tier kinds, and turning whatever they return or raise into a result."""

import json
import reprlib
from collections import Counter
from collections.abc import Sequence
from numbers import Real
from typing import Any, TypeVar

from pydantic import BaseModel

from tiergate_models.errors import describe
from tiergate_models.item.item import Item, holds, unlabelled
from tiergate_models.registry import PluginError, Registry
from tiergate_models.scoring.tiers import errored, scored
from tiergate_models.scoring.votes import UnusableVote, usable_vote
from tiergate_models.suite import Check, Judge, PluginTier
from tiergate_models.text.json_text import no_deeper_than
from tiergate_models.verdict import CheckResult, TierResult, TierScore, Vote

Returned = TypeVar("Returned", bound=BaseModel)
MAX_EVIDENCE = 32_000
# A job's room for evidence is split among its tiers. Once a tier's is spent, each check still gets LEAST_EVIDENCE.
MAX_EVIDENCE_OF_JOB, LEAST_EVIDENCE = 1_000_000, 200
# Deeper than any item, and well within what pydantic reads back.
MAX_EVIDENCE_DEPTH = 128


class OutOfTime(BaseException):
    """Not an Exception, so that a plug-in's own `except Exception` lets it through."""


def _portable(kind: type[Returned], value: Returned, room: int = MAX_EVIDENCE) -> Returned:
    """A plain, bounded copy that is sure to be stored and read back."""
    data = json.loads(value.model_dump_json())
    for key in data.keys() & {"evidence", "message"}:
        text = data[key] if isinstance(data[key], str) else json.dumps(data[key], ensure_ascii=False)
        data[key] = f"{text[:room]}… (cut)" if len(text) > room else no_deeper_than(MAX_EVIDENCE_DEPTH, data[key])
    return kind.model_validate(data)


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def check_ids(checks: Sequence[Check]) -> list[str]:
    """Each check's own id, or else its name, numbered from its second use."""
    uses = Counter(check.id for check in checks if check.id)
    ids = []
    for check in checks:
        if not check.id:
            uses[check.use] += 1
        ids.append(check.id or (check.use if uses[check.use] == 1 else f"{check.use}#{uses[check.use]}"))
    return ids


def _run_check(registry: Registry, check: Check, item: Item, room: int) -> CheckResult:
    plugin = registry.find("check", check.use)
    if clash := plugin.clash(check):  # In a suite that was stored before this was refused.
        raise PluginError(clash)
    if (when := plugin.condition(check)) and not holds(item, when):
        return CheckResult(passed=None, skipped=True, applies=False, message=f"its `when` does not hold: {when[:200]}")
    value = plugin(item, arguments=plugin.given(check))
    if type(value).__name__ in ("bool", "bool_"):  # NumPy's is no subclass of Python's.
        value = CheckResult(passed=bool(value))
    if not isinstance(value, CheckResult) or (value.passed is None and not (value.error or value.skipped)):
        raise PluginError(f"returned {reprlib.repr(value)}, not a bool or a CheckResult")
    return _portable(CheckResult, value, room).model_copy(update={"source_hash": plugin.source_hash, "applies": True})


def run_checks(
    registry: Registry, checks: Sequence[Check], fields: dict[str, Any], tiers: int = 1
) -> list[CheckResult]:
    left = MAX_EVIDENCE_OF_JOB // tiers
    item, results, out_of_time = Item.model_validate(fields), [], False
    for check, check_id in zip(checks, check_ids(checks), strict=True):
        try:
            if out_of_time:
                raise PluginError("not run: the tier's time was up")
            result = _run_check(registry, check, item, min(MAX_EVIDENCE, max(left, LEAST_EVIDENCE)))
            left -= len(result.model_dump_json(include={"evidence", "message"}))
        except OutOfTime as error:
            result, out_of_time = CheckResult(passed=None, error=str(error)), True
        except (Exception, SystemExit) as error:
            result = CheckResult(passed=None, error=describe(error))
        own = {"id": check_id, "dimension": check.dimension, "severity": check.severity}
        results.append(result.model_copy(update=own | {"message": result.message or result.error}))
    return results


def run_judge(registry: Registry, judge: Judge, dimensions: list[str], fields: dict[str, Any]) -> Vote:
    plugin = registry.find("judge", judge.use or "recorded")
    arguments = plugin.given(judge) if judge.use else {"field": judge.recorded}
    own = {"method": "plugin" if judge.use else "recorded", "source_hash": plugin.source_hash}
    try:
        value: Any = plugin(unlabelled(Item.model_validate(fields)), tuple(dimensions), arguments=arguments)
        if _is_number(value):
            value = Vote(scores=dict.fromkeys(dimensions, float(value)), confidence=1.0)
        if not isinstance(value, Vote):
            raise UnusableVote(f"returned {reprlib.repr(value)}, not a number or a Vote")
        if value.error:
            raise UnusableVote(value.error)
        vote = usable_vote(value.scores, value.confidence, dimensions)
        vote.orders = {} if judge.use else value.orders
        written = {"critique": value.critique, "findings": value.findings, "tokens": min(max(value.tokens, 0), 10**9)}
        return _portable(Vote, vote.model_copy(update=written | own))
    except (Exception, SystemExit) as error:
        return Vote(error=describe(error)).model_copy(update=own)


def run_tier(registry: Registry, tier: PluginTier, fields: dict[str, Any]) -> TierResult:
    plugin = registry.find("tier", tier.kind)
    try:
        value: Any = plugin(Item.model_validate(fields), arguments=plugin.given(tier))
        if _is_number(value) and 0 <= value <= 1:
            value = TierScore(score=float(value))
        if not isinstance(value, TierScore):
            raise PluginError(f"returned {reprlib.repr(value)}, not a number from 0 to 1 or a TierScore")
        return scored(tier, **dict(_portable(TierScore, value)), source_hash=plugin.source_hash)
    except (Exception, SystemExit) as error:
        return errored(tier, describe(error), source_hash=plugin.source_hash)
