"""Plug-ins as a user of an earlier release wrote them. Recorded verdicts hold this file's hash, so never edit it."""

import tiergate


@tiergate.check
def short(item, *, limit: int = 200):
    return tiergate.CheckResult(passed=len(item.output) <= limit, evidence={"limit": limit})


@tiergate.judge
def steady(item, dimensions, *, score: float):
    return score


@tiergate.tier
def constant(item, *, score: float):
    return tiergate.TierScore(score=score, message="as the suite says")
