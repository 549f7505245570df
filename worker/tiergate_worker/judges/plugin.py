"""Judges that are functions, which run in a child process: a suite's plug-ins, and recorded votes."""

from tiergate_evaluators.plugins.calls import run_judge
from tiergate_evaluators.plugins.isolation import isolated
from tiergate_models.verdict import VoteRecord
from tiergate_worker.judges.voter import Voter


class PluginVoter(Voter):
    def vote(self, until: float) -> VoteRecord:
        asked, claim = self.question, self.question.claim
        asked.meter.begin()
        ask = isolated(
            asked.suite.plugins, run_judge, asked.tier.timeout, lambda: claim.wanted, untrusted=claim.untrusted
        )
        for _ in range(2 if asked.judge.use else 1):  # A plug-in may call a service, whose fault may be brief.
            if not (vote := ask(asked.judge, asked.dimensions, claim.item)).error:
                break
        return VoteRecord(vote=vote)
