"""What to tell whoever made a failed item, so that their next attempt is better."""

from collections.abc import Iterator

from tiergate_models.scoring.numbers import below
from tiergate_models.suite import Suite, Tier
from tiergate_models.verdict import Feedback, FeedbackIssue, FeedbackMode, TierResult, Verdict

REGENERATE_BELOW = 0.4
LEAST_GAIN = 0.05
MAX_ISSUES = 20

_ADVICE: dict[FeedbackMode, str] = {
    "targeted_fix": "Keep what works, and mend these points:",
    "full_regeneration": "Too little of this can be kept. Start again, and mind these points:",
    "alternative_approach": "Revising has not helped. Try a different approach, and mind these points:",
}


def _dimension_issue(suite: Suite, tier: Tier, result: TierResult, name: str) -> FeedbackIssue:
    """The issue with a dimension, as the escalation judge put it, or else the judge that scored it lowest."""
    votes = sorted((vote for vote in result.votes if name in vote.scores), key=lambda vote: vote.scores[name])
    ranked = [result.escalation.vote, *votes] if result.escalation else votes
    finding = next((each for vote in ranked for each in vote.findings if each.dimension == name), None)
    critiques = (vote.critique for vote in votes if vote.critique and not vote.findings)
    said = finding.reasoning if finding else next(critiques, None)
    issue = said or f"It scored {result.dimensions[name]:.2f}."
    if weak := [
        str(n) for n, score in enumerate(result.entry_scores.get(name, []), 1) if below(score, tier.pass_threshold)
    ]:
        issue += f" Weak entries: {', '.join(weak)}."
    aim = (
        f"Meet this criterion: {suite.rubrics[name].criterion.strip()}" if name in suite.rubrics else f"Improve {name}."
    )
    return FeedbackIssue(tier=tier.name, dimension=name, issue=issue, fix=(finding and finding.recommendation) or aim)


def _sentence_issues(tier: Tier, result: TierResult, name: str) -> list[FeedbackIssue]:
    found = {
        each.start: each for vote in result.votes for each in vote.findings if each.dimension == name and each.sentence
    }
    return [
        FeedbackIssue(
            tier=tier.name,
            dimension=name,
            issue=each.reasoning + (f' The nearest passage is: "{each.evidence}"' if each.evidence else ""),
            fix=each.recommendation or f"Improve {name}.",
        )
        for each in found.values()
    ]


def _issues(suite: Suite, tier: Tier, result: TierResult) -> Iterator[FeedbackIssue]:
    failed = [check for check in result.checks if check.passed is False]
    for check in failed:
        issue = check.message or f"{check.id} failed"
        yield FeedbackIssue(
            tier=tier.name, dimension=check.dimension, issue=issue, fix=f'Satisfy the check "{check.id}".'
        )
    if tier.all_judges:
        for name, score in sorted(result.dimensions.items(), key=lambda pair: pair[1]):
            if below(score, max(tier.bar(name), suite.pass_threshold or 0)):
                by_sentence = _sentence_issues(tier, result, name)
                if not by_sentence or (result.escalation and result.escalation.vote.findings):
                    yield _dimension_issue(suite, tier, result, name)
                yield from by_sentence
    elif result.status == "failed" and not failed:
        issue = result.message or f"It scored {result.score or 0:.2f}."
        yield FeedbackIssue(tier=tier.name, issue=issue, fix=f'Make "{tier.name}" pass.')


def _mode(verdict: Verdict, previous: Verdict | None) -> FeedbackMode:
    score = verdict.score or 0
    if previous and previous.outcome == "fail":
        got_further = len(verdict.passed_tiers) > len(previous.passed_tiers)
        if not got_further and below(score - (previous.score or 0), LEAST_GAIN):
            return "alternative_approach"
    return "full_regeneration" if below(score, REGENERATE_BELOW) else "targeted_fix"


def feedback_on(suite: Suite, verdict: Verdict, previous: Verdict | None) -> Feedback:
    found = [
        issue for tier, result in zip(suite.tiers, verdict.tiers, strict=True) for issue in _issues(suite, tier, result)
    ]
    # The tier that stopped the job comes first.
    issues = sorted(found, key=lambda issue: issue.tier != verdict.failed_at)[:MAX_ISSUES]
    mode = _mode(verdict, previous)
    points = [f"- {each.dimension or each.tier}: {each.issue} Fix: {each.fix}" for each in issues] or [
        f"- {verdict.reason}"
    ]
    return Feedback(mode=mode, issues=issues, text="\n".join([_ADVICE[mode], *points]))
