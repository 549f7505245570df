"""Which of several attempts is the best, and what the stages of one query add up to."""

from collections import defaultdict
from collections.abc import Sequence

from tiergate_models.api.jobs import Correlation, Job
from tiergate_models.scoring.numbers import mean
from tiergate_models.verdict import Verdict


def merit(verdict: Verdict) -> tuple[bool, bool, int, float]:
    """A sort key. What could not be evaluated ranks last: nothing is known of it."""
    return verdict.outcome == "pass", verdict.outcome == "fail", len(verdict.passed_tiers), verdict.score or 0


def correlate(correlation_id: str, jobs: Sequence[Job]) -> Correlation:
    """Each suite is a stage, scored by its best attempt. The overall score is None if any stage has no score."""
    attempts: defaultdict[str, list[Verdict]] = defaultdict(list)
    for job in jobs:
        attempts[job.suite] += [job.verdict] if job.verdict else []
    stages = {name: max(verdicts, key=merit).score if verdicts else None for name, verdicts in attempts.items()}
    scores = [score for score in stages.values() if score is not None]
    score = mean(scores) if scores and len(scores) == len(stages) else None
    return Correlation(id=correlation_id, score=score, stages=stages, jobs=list(jobs))
