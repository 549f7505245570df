"""The one place that says which steps a job has, in which order, and on which queues."""

from collections.abc import Sequence
from typing import NamedTuple

from tiergate_models.steps import CONTROL, Step
from tiergate_models.suite import Judge, Suite
from tiergate_worker.judges.kinds import voter_for
from tiergate_worker.steps.payloads import CallbackPayload, EscalationPayload, MemberPayload, TierPayload, payload_of
from tiergate_worker.tiers.kinds import kind_of
from tiergate_worker.tiers.panel import Round

MOST_NAMED = 200


def _tier_step(suite: Suite, position: int) -> Step:
    tier = suite.tiers[position]
    return Step(tier.name, TierPayload.kind, position, kind_of(tier).queue)


def first_step(suite: Suite) -> Step:
    return _tier_step(suite, 0)


def later_tiers(suite: Suite, step: Step) -> list[Step]:
    """What follows the tier that this step is part of."""
    return [_tier_step(suite, position) for position in range(step.position + 1, len(suite.tiers))]


def members(suite: Suite, position: int, judges: Sequence[Judge], like: MemberPayload) -> list[Step]:
    """One member per model, so that its judges share a cached prefix, and one for each judge without a model."""
    groups: dict[tuple[str, str], list[Judge]] = {}
    for judge in judges:
        model = judge.fallback if like.fallback else judge.model
        groups.setdefault((voter_for(judge).queue(model), "" if model else judge.name), []).append(judge)
    steps = []
    for (queue, _), group in groups.items():
        names = [judge.name for judge in group]
        # Cut the names so that the key fits in an index. The first judge's name already makes it unique.
        key = f"{suite.tiers[position].name}: {', '.join(names)[:MOST_NAMED]}{' (fallback)' * like.fallback}"
        has_spare = not like.fallback and all(judge.fallback for judge in group)
        spare = voter_for(group[0]).queue(group[0].fallback) if has_spare else None
        payload = like.model_copy(update={"judges": names}).model_dump(mode="json")
        steps.append(Step(key, like.kind, position, queue, payload, fallback_queue=spare))
    return steps


def _callback(key: str, position: int, payload: CallbackPayload | None = None, waiting: int = 0) -> Step:
    carried = payload.model_dump(mode="json") if payload else {}
    return Step(key, CallbackPayload.kind, position, CONTROL, carried, waiting)


def voting(suite: Suite, position: int, wanted: Round) -> list[Step]:
    """A round's members, and then the callback that waits for them."""
    key = f"{suite.tiers[position].name} ({'escalated vote' if wanted.escalated else 'votes'})"
    kind = EscalationPayload if wanted.escalated else MemberPayload
    steps = members(suite, position, wanted.judges, kind(judges=[], fallback=False, callback=key))
    carried = CallbackPayload(assertions=wanted.assertions, spent_ms=wanted.spent_ms)
    return [*steps, _callback(key, position, carried, len(steps))]


class Route(NamedTuple):
    """The way from some committed steps to the end of their job, if no tier fails."""

    together: list[Step]
    """The members of a round, if the route begins with one."""
    in_turn: list[Step]


def route(suite: Suite, committed: Sequence[Step]) -> Route:
    first = committed[0]
    if (callback := payload_of(first).awaited_by()) is None:
        return Route([], [first, *later_tiers(suite, first)])
    together = [step for step in committed if step.key != callback]
    return Route(together, [_callback(callback, first.position), *later_tiers(suite, first)])
