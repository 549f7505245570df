"""How a tier's score becomes its result, and how checks become a score."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from tiergate_models.scoring.numbers import below, beside, mean, rounded, weighted_mean
from tiergate_models.suite import ChecksTier, Tier
from tiergate_models.verdict import CheckResult, Count, TierResult


def broken_floors(tier: Tier, dimensions: Mapping[str, float]) -> list[str]:
    """The dimensions that scored below their floors. `dimensions` holds only those that apply to the item."""
    return [name for name, floor in tier.floors.items() if name in dimensions and below(dimensions[name], floor)]


def scored(tier: Tier, score: float, *, vetoed: bool = False, enough: bool = False, **details: Any) -> TierResult:
    """The result of a tier that has a score. A veto or a broken floor fails it whatever that score is.

    With `enough`, the score is not held against the threshold.
    """
    dimensions = details.get("dimensions", {})
    if broken := broken_floors(tier, dimensions):
        floors = tier.floors
        said = [
            f"{name} is {beside(dimensions[name], floors[name])}, below its floor of {floors[name]:g}"
            for name in broken
        ]
        details["message"] = "; ".join(filter(None, [*said, details.get("message")]))
    failed = vetoed or bool(broken) or (below(score, tier.pass_threshold) and not enough)
    details.setdefault("cost", tier.cost)
    return TierResult(name=tier.name, status="failed" if failed else "passed", score=rounded(score), **details)


def errored(tier: Tier, message: str, **details: Any) -> TierResult:
    details.setdefault("cost", tier.cost)
    return TierResult(name=tier.name, status="error", message=message, **details)


def first_error(checks: Sequence[CheckResult]) -> str | None:
    return next((f'check "{check.id}": {check.error}' for check in checks if check.error), None)


def _counts(checks: Sequence[CheckResult]) -> dict[str, Count]:
    totals = Counter(check.dimension for check in checks if not check.skipped)
    passes = Counter(check.dimension for check in checks if check.passed)
    return {name: Count(passed=passes[name], total=total) for name, total in totals.items() if name}


def _as_it_applies(tier: ChecksTier, checks: Sequence[CheckResult]) -> ChecksTier:
    """The tier without the checks that their `when` turns off, or the dimensions that are left with no check."""
    on = [check for check, result in zip(tier.checks, checks, strict=True) if result.applies]
    kept = tier.model_copy(update={"checks": on})
    return kept.with_dimensions(kept.dimension_names) if tier.dimensions else kept


def _all_in_full(tier: ChecksTier, checks: Sequence[CheckResult]) -> bool:
    """Whether a threshold of 1 is met. A built-in check that passes has met it, even if its score is a metric."""
    weights = tier.weights
    counted = (check for check in checks if weights.get(check.dimension or "") or not any(weights.values()))
    return tier.pass_threshold == 1 and all(
        check.score in (None, 1) or (check.passed and not check.source_hash) for check in counted
    )


def score_checks(tier: ChecksTier, checks: list[CheckResult]) -> TierResult:
    applying = [check for check in checks if check.applies]
    if len(applying) < len(checks) and not (tier := _as_it_applies(tier, checks)).counts:
        return TierResult(
            name=tier.name, status="skipped", message="no check that counts applies to this item", checks=checks
        )
    failures = sorted((c for c in checks if c.passed is False), key=lambda check: check.severity != "critical")
    vetoed = any(check.severity == "critical" for check in failures)
    message = f"{failures[0].id}: {failures[0].message or 'failed'}" if failures else None
    details: dict[str, Any] = {"checks": checks, "counts": _counts(checks)}
    if error := first_error(checks):
        if vetoed and tier.required:  # No result of the missing check could save the job.
            return TierResult(name=tier.name, status="failed", cost=tier.cost, message=message, **details)
        return errored(tier, error, **details)

    scores: defaultdict[str | None, list[float]] = defaultdict(list)
    for check in checks:
        if check.score is not None:
            scores[check.dimension].append(check.score)
    dimensions = {name: mean(values) for name, values in scores.items() if name}
    weights = tier.weights
    weighted = [(value, weights[name]) for name, value in dimensions.items() if weights.get(name)]
    if not scores or (any(weights.values()) and not weighted and not vetoed):
        first = next(check for check in applying if check.skipped)
        return errored(tier, f"every check that counts was skipped; {first.id}: {first.message}", **details)
    score = weighted_mean(weighted) if weighted else mean(value for values in scores.values() for value in values)
    # A skipped critical check or an unscored floor could have failed the tier, so the result needs review.
    unseen = [c.id for c in applying if c.skipped and c.severity == "critical"] + sorted(
        tier.floors.keys() - dimensions.keys()
    )
    message = message or (f"could not check {', '.join(unseen)}" if unseen else None)
    details |= {"dimensions": dimensions, "message": message, "needs_review": bool(unseen)}
    return scored(tier, score, vetoed=vetoed, enough=_all_in_full(tier, applying), **details)
