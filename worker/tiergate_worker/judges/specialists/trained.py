"""A judge that a team has trained. It is fetched from the database on first use."""

import hashlib
from functools import partial

from tiergate_inference.trained.texts import NoText, texts_of
from tiergate_models.errors import Error
from tiergate_models.model_names import name_and_digest
from tiergate_models.scoring.votes import usable_vote
from tiergate_models.verdict import VoteRecord
from tiergate_store.trained.files import file_of, may_use
from tiergate_worker.judges.specialists.specialist import EncoderVoter
from tiergate_worker.judges.voter import UnfitItem


class TrainedVoter(EncoderVoter):
    @staticmethod
    def unserved(model: str) -> str:
        return "no worker serves trained judges; start `tiergate worker --role specialists`"

    def vote(self, until: float) -> VoteRecord:
        asked, calls = self.question, self.calls(until)
        (name, digest), db = name_and_digest(asked.model or "") or ("", ""), asked.meter.db
        if not may_use(db, name, digest, asked.claim.owner, asked.claim.suite_version):
            raise Error(f"your team has no {asked.model}; see `tiergate models list`")
        assert asked.served
        judge = asked.served.server.trained(digest, lambda: file_of(db, digest) or b"")
        try:
            texts = texts_of(self.item, judge.manifest.training.reads)
        except NoText as error:
            raise UnfitItem(str(error)) from None
        encoders = [calls.companion(each) for each in judge.manifest.encoders]
        if [each.files for each in encoders] != list(judge.manifest.encoders.values()):
            raise Error(f"{asked.model} was trained on another version of its encoder; train it again")
        embed = partial(calls.classify, encoders[0])
        infer = partial(calls.classify, encoders[-1]._replace(states=True, tuned=judge.tuned))
        (chance,) = calls.remembered([digest, texts], lambda: [judge.chance(texts, embed, infer)])
        vote = usable_vote(dict.fromkeys(asked.dimensions, chance), max(chance, 1 - chance), asked.dimensions)
        vote.digest = hashlib.sha256(f"{digest} {calls.model.digest}".encode()).hexdigest()
        return VoteRecord(vote=vote)
