"""A specialist's readers with functions in place of its models."""

from tiergate_inference.encoders import catalog
from tiergate_worker.judges.specialists.readers import Readers
from tiergate_worker.judges.specialists.text.claims import Act

CLAIM, NONE, GAP, DERIVED = (Act(*(float(n == at) for n in range(4))) for at in range(4))


class ScriptedReader:
    """`model` gives a pair's Odds, and `acts` has the Act of each sentence that is no plain claim."""

    head = None

    def __init__(self, model, acts, regressions):
        self._model, self._acts, self.regressions = model, acts, regressions

    def odds(self, pairs):
        return [self._model(pair) for pair in pairs]

    def acts(self, sentences):
        return [self._acts.get(sentence, CLAIM) for sentence in sentences]

    def likeness(self, texts, others):
        return [[0] * len(others) for _ in texts]


def shipped(model, *names):
    weights = next(head.weights for head in catalog.heads().values() if head.model == model)
    return {name: weights[name] for name in names}


class ScriptedReaders(Readers):
    """It knows English alone. For entailment it has no head, since a head reads a real model's hidden states."""

    def __init__(self, model, acts=None):
        regressions = shipped(catalog.ENTAILMENT, "equivalence") | shipped(catalog.RERANKER, "relevance")
        self.own, self.languages, self._stand_in = ScriptedReader(model, acts or {}, regressions), ["en"], None

    def _reader(self, name):
        return self.own
