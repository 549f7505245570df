"""Which steps a suite's tiers and judges turn into, and on which queues."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from tiergate_models.model_names import model_queue
from tiergate_models.steps import COMMANDS, CONTROL, Step, StepKind
from tiergate_models.suite import CommandTier, Judge, Suite


def tier_step(suite: Suite, position: int) -> Step:
    tier = suite.tiers[position]
    return Step(tier.name, "tier", position, COMMANDS if isinstance(tier, CommandTier) else CONTROL)


def member_steps(
    suite: Suite, position: int, kind: StepKind, judges: Sequence[Judge], callback: str, *, fallback: bool = False
) -> list[Step]:
    """One member per model, so that its judges share a cached prefix, and one for each judge without a model."""
    groups: defaultdict[tuple[str, str], list[Judge]] = defaultdict(list)
    for judge in judges:
        model = judge.fallback if fallback else judge.model
        groups[(model_queue(model), "") if model else (CONTROL, judge.name)].append(judge)
    steps = []
    for (queue, _), group in groups.items():
        names = [judge.name for judge in group]
        key = f"{suite.tiers[position].name}: {', '.join(names)}{' (fallback)' * fallback}"
        spare = group[0].fallback if all(judge.fallback for judge in group) and not fallback else None
        work = {"judges": names, "fallback": fallback, "callback": callback}
        steps.append(Step(key, kind, position, queue, work, fallback_queue=spare and model_queue(spare)))
    return steps


def voting_round(
    suite: Suite, position: int, kind: StepKind, judges: Sequence[Judge], carried: dict[str, Any]
) -> list[Step]:
    """A chord: its members, then the callback, to which `carried` is handed."""
    key = f"{suite.tiers[position].name} ({'votes' if kind == 'judges' else 'escalated vote'})"
    members = member_steps(suite, position, kind, judges, key)
    return [*members, Step(key, "aggregate", position, CONTROL, carried, waiting=len(members))]
