"""The specialists' own code and runtime, called directly: no service, queue or database."""

import time
from contextlib import suppress

from tests.support.specialists import runtime_settings
from tiergate_config.suite_loading import built_in_suites
from tiergate_models.errors import Error
from tiergate_models.item import Item
from tiergate_worker.inference.encoders.files import model_folder
from tiergate_worker.inference.encoders.process import Runtime
from tiergate_worker.judges.kinds import voter_for
from tiergate_worker.judges.specialists.labels import Labels
from tiergate_worker.judges.specialists.specialist import asking


class BareSpecialist:
    """The first judge of the `rag` suite that has this method."""

    def __init__(self, method):
        tier, judge = next(each for each in built_in_suites()["rag"].specialists() if each[1].method == method)
        self.voter, self._options = voter_for(judge), tier.options_of(judge)
        self.runtime, self._folder = Runtime(runtime_settings()), str(model_folder(judge.model))
        self._labels = Labels(judge.model, self.runtime.call("load", folder=self._folder), None)
        self.logits = {}
        """Of every pair that the items so far have needed."""
        self.seconds = 0.0
        """That the runtime took for those."""

    def classify(self, pairs):
        return [each["windows"] for each in self.runtime.call("classify", folder=self._folder, pairs=pairs)]

    def parts(self, items):
        """For each item; none for one that the specialist refuses. The pairs of all items are classified together."""
        while True:
            wanted = {}

            def known(pairs, wanted=wanted):
                wanted.update(dict.fromkeys(pair for pair in pairs if pair not in self.logits))
                return [self.logits[pair] for pair in pairs]

            found = [[] for _ in items]
            for parts, item in zip(found, items, strict=True):
                with suppress(KeyError, Error):
                    parts += self.voter.parts(Item.model_validate(item), self._options, asking(known, self._labels))
            if not wanted:
                return found
            started = time.perf_counter()
            self.logits.update(zip(wanted, self.classify(list(wanted)), strict=True))
            self.seconds += time.perf_counter() - started
