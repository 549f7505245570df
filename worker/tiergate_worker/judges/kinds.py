"""The kinds of judge, by the name that `Judge.kind` gives."""

from tiergate_models.suite import Judge
from tiergate_worker.judges.pairwise import PairwiseVoter
from tiergate_worker.judges.plugin import PluginVoter
from tiergate_worker.judges.rubric import RubricVoter
from tiergate_worker.judges.specialists.classifier import ClassifierVoter
from tiergate_worker.judges.specialists.entailment import EntailmentVoter
from tiergate_worker.judges.specialists.equivalence import EquivalenceVoter
from tiergate_worker.judges.specialists.relevance import RelevanceVoter
from tiergate_worker.judges.specialists.trained import TrainedVoter
from tiergate_worker.judges.voter import Voter

KINDS: dict[str, type[Voter]] = {
    "rubric": RubricVoter,
    "pairwise": PairwiseVoter,
    "plugin": PluginVoter,
    "recorded": PluginVoter,
    "entailment": EntailmentVoter,
    "equivalence": EquivalenceVoter,
    "relevance": RelevanceVoter,
    "classifier": ClassifierVoter,
    "trained": TrainedVoter,
}


def voter_for(judge: Judge) -> type[Voter]:
    return KINDS[judge.kind]
