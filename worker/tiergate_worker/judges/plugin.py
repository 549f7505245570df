"""Judges that are functions, which run in a child process: a suite's plug-ins, and recorded votes."""

from tiergate_evaluators.plugins.calls import run_judge
from tiergate_evaluators.plugins.isolation import isolated
from tiergate_models.verdict import VoteRecord
from tiergate_worker.judges.voter import Voter


class PluginVoter(Voter):
    tries = 2
    """A plug-in may call a service, and so may have a passing fault."""

    def vote(self, until: float) -> VoteRecord:
        asked = self.question
        claim = asked.claim
        ask = isolated(
            asked.suite.plugins, run_judge, asked.tier.timeout, lambda: claim.wanted, untrusted=claim.untrusted
        )
        for _ in range(self.tries):
            if not (vote := ask(asked.judge, asked.dimensions, asked.claim.item)).error:
                break
        return VoteRecord(vote=vote)


class RecordedVoter(PluginVoter):
    tries = 1
