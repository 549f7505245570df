"""A verdict without anything that could quote its item. What is kept is listed, so that a new field is dropped."""

from tiergate_models.verdict import CheckResult, Escalation, TierResult, Verdict, Vote

GONE = "its text is no longer kept"
_OF_A_VOTE = {"judge", "model", "digest", "method", "scores", "entry_scores", "orders", "confidence", "fallback"}
_OF_A_VOTE |= {"cached", "tokens", "cost", "duration_ms", "source_hash"}
_OF_A_CHECK = {"id", "dimension", "severity", "passed", "skipped", "applies", "score", "source_hash"}
_OF_A_TIER = {"name", "status", "score", "confidence", "needs_review", "cost", "duration_ms", "dimensions"}
_OF_A_TIER |= {"entry_scores", "counts", "source_hash"}
_OF_A_VERDICT = {"job_id", "item_id", "suite", "suite_version", "outcome", "action", "reason_code", "failed_at"}
_OF_A_VERDICT |= {"passed_tiers", "score", "rating", "grade", "confidence", "needs_review", "total_cost"}
_OF_A_VERDICT |= {"cost_avoided", "duration_ms", "partial", "flags"}


def _gone(text: str | None) -> str | None:
    """That there was an error, or a reason, is a figure too."""
    return text and GONE


def of_vote(vote: Vote) -> Vote:
    return Vote(**vote.model_dump(include=_OF_A_VOTE), error=_gone(vote.error), persuasion=_gone(vote.persuasion))


def of_tier(tier: TierResult) -> TierResult:
    senior = tier.escalation
    return TierResult(
        **tier.model_dump(include=_OF_A_TIER),
        message=_gone(tier.message),
        checks=[CheckResult(**each.model_dump(include=_OF_A_CHECK), error=_gone(each.error)) for each in tier.checks],
        votes=list(map(of_vote, tier.votes)),
        escalation=senior and Escalation(trigger=senior.trigger, vote=of_vote(senior.vote), trust=senior.trust),
    )


def of_verdict(verdict: Verdict) -> Verdict:
    return Verdict(
        **verdict.model_dump(include=_OF_A_VERDICT),
        reason=_gone(verdict.reason),
        unconfirmed=_gone(verdict.unconfirmed),
        tiers=list(map(of_tier, verdict.tiers)),
    )
