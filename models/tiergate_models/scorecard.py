"""One verdict in full, as an outline that the terminal and a failed test both print."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field

from tiergate_models.scoring.panel import confidence_level
from tiergate_models.text.printing import plain
from tiergate_models.verdict import TierResult, Verdict, Vote

MAX_EVIDENCE = 600


@dataclass
class Line:
    text: str
    tone: str = ""
    """The outcome or status whose colour it takes."""
    under: list["Line"] = field(default_factory=list)

    def add(self, line: "Line") -> "Line":
        self.under.append(line)
        return line

    def __str__(self) -> str:
        return "\n".join([self.text, *map(str, self.under)]).replace("\n", "\n  ")


def _line(*parts: object, tone: str = "") -> Line:
    return Line(plain("  ".join(str(part) for part in parts if part)), tone)


def _score(score: float | None) -> str:
    return "" if score is None else f"{score:.2f}"


def _sureness(confidence: float | None) -> str:
    return "" if confidence is None else f"confidence {confidence:.2f} ({confidence_level(confidence)})"


def _evidence(evidence: object) -> Iterator[Line]:
    for name, value in evidence.items() if isinstance(evidence, dict) else [("evidence", evidence)]:
        if value not in (None, [], ""):
            text = value.strip() if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            # A command's output ends with what went wrong.
            cut = f"…{text[-3 * MAX_EVIDENCE :]}" if name == "output" else f"{text[:MAX_EVIDENCE]}…"
            yield _line(f"{name}: {min(text, cut, key=len)}", tone="skipped")


def _add_dimensions(node: Line, tier: TierResult) -> None:
    groups: dict[str, Line] = {}
    for name, score in tier.dimensions.items():
        group, _, own = name.rpartition(".")
        if group and group not in groups:
            groups[group] = node.add(_line(group))
        count = tier.counts.get(name)
        entries = " ".join(map(_score, tier.entry_scores.get(name, [])))
        counted = count and f"{count.passed} of {count.total} checks passed"
        groups.get(group, node).add(_line(own, _score(score), counted, entries and f"entries: {entries}"))


def _add_vote(node: Line, title: str, vote: Vote) -> Line:
    marks = [name for name, marked in {"fallback": vote.fallback, "cached": vote.cached}.items() if marked]
    scores = ", ".join(f"{name} {score:.2f}" for name, score in vote.scores.items())
    branch = node.add(_line(f'{title} "{vote.judge}"', vote.model, *marks, scores, _sureness(vote.confidence)))
    for name, (first, second) in vote.orders.items():
        branch.add(_line(f"{name}: {first:.2f} with the output shown first, and {second:.2f} with it second"))
    if vote.error or (vote.critique and not vote.findings):
        branch.add(_line(vote.error or vote.critique, tone="error" if vote.error else ""))
    for finding in vote.findings:
        said = branch.add(_line(f"{finding.dimension}: {finding.reasoning}"))
        name = "nearest passage" if finding.sentence else "evidence"
        for line in _evidence({name: finding.evidence, "recommendation": finding.recommendation}):
            said.add(line)
    return branch


def _add_tier(root: Line, tier: TierResult) -> None:
    spent = "" if tier.status == "skipped" else f"cost {tier.cost:g}, {tier.duration_ms} ms"
    node = root.add(
        _line(tier.name, tier.status, _score(tier.score), _sureness(tier.confidence), spent, tone=tier.status)
    )
    _add_dimensions(node, tier)
    failures = [check for check in tier.checks if not (check.passed or check.skipped)]
    for check in failures:
        state = "could not be made" if check.error else "failed"
        branch = node.add(_line(f"{check.id} {state} ({check.severity})", check.message, tone="failed"))
        for line in _evidence(check.evidence):
            branch.add(line)
    for check in tier.checks:
        if check.skipped:
            node.add(_line(f"{check.id} skipped", check.message, tone="skipped"))
    # A message that begins with a check's id only repeats that check's own.
    if tier.message and not tier.message.startswith(tuple(f"{check.id}: " for check in failures)):
        node.add(_line(tier.message))
    if tier.status != "passed":
        for line in _evidence(tier.evidence):
            node.add(line)
    for vote in tier.votes:
        _add_vote(node, "judge", vote)
    if escalation := tier.escalation:
        branch = _add_vote(node, f"escalated on {escalation.trigger} to", escalation.vote)
        if escalation.trust:
            branch.add(_line("trust: " + ", ".join(f"{name} {value:g}" for name, value in escalation.trust.items())))


def scorecard(verdict: Verdict) -> Line:
    marks = [*verdict.flags, "needs review" * verdict.needs_review, "partial" * verdict.partial]
    # Hide the rating if a tier failed the job: it may be high, but it did not decide the outcome.
    rating = verdict.failed_at is None and verdict.rating and f"rating {verdict.rating:.2f} of 5"
    root = _line(
        verdict.outcome, _score(verdict.score), verdict.grade, rating, *marks, verdict.reason, tone=verdict.outcome
    )
    if verdict.tags:
        root.add(_line("tags: " + ", ".join(map(":".join, verdict.tags.items())), tone="skipped"))
    for tier in verdict.tiers:
        _add_tier(root, tier)
    return root


def titled_scorecard(verdict: Verdict) -> str:
    title = _line(
        verdict.item_id and f"Item {verdict.item_id}", verdict.suite, verdict.job_id and f"job {verdict.job_id}"
    )
    return f"{title}\n{scorecard(verdict)}"
