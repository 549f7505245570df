"""The vote cache: usable replies, keyed by everything that could change them."""

import hashlib
import json
from contextlib import suppress
from typing import Any

from tiergate_inference.server import Model, Reply, Request, Thinking, Token
from tiergate_models.steps import ClaimedStep
from tiergate_store.db.database import Database, StoreUnavailable
from tiergate_store.vote_cache import cache_replies, cached_reply
from tiergate_worker.inference.scales import Scale


def _asked(request: Request) -> dict[str, Any]:
    asked = {name: value for name, value in vars(request).items() if name not in ("thinking", "labels")}
    # A thinking model is given more room, so its reply is another.
    return asked | {"thinks": True} if request.thinking is not Thinking.NONE and not request.schema else asked


def as_stored(request: Request, reply: Reply) -> dict[str, Any]:
    """Only the candidate tokens that are labels are kept, since no other is read."""
    scale = Scale(request.labels)
    tokens = [
        (own, [(text, max(logprob, -1e9)) for text, logprob in candidates if scale.index(text) is not None])
        for own, candidates in reply.tokens
    ]
    return {"text": reply.text, "tokens": tokens, "cut": reply.cut, "thought": reply.thought}


class VoteCache:
    """One model's entries, for one job's owner."""

    def __init__(self, db: Database, claim: ClaimedStep, model: Model) -> None:
        self._db, self._claim, self._model = db, claim, model
        self._source = (model.digest or model.origin) if claim.cache and model.cache_days != 0 else None
        self.unsaved: dict[str, str] = {}
        """New entries as JSON text, which are written together with the vote."""
        self.used: set[str] = set()

    def _key(self, asked: object) -> str:
        self.used.add(key := hashlib.sha256(json.dumps([self._source, asked], sort_keys=True).encode()).hexdigest())
        return key

    def get(self, asked: object) -> dict[str, Any] | None:
        with suppress(StoreUnavailable):
            if self._source:
                return cached_reply(self._db, self._claim.owner, self._key(asked), self._model.cache_days)
        return None

    def put(self, asked: object, entry: dict[str, Any]) -> None:
        """A hosted model's is written at once, so that it is not paid for again if the step fails."""
        if self._source:
            self.unsaved[self._key(asked)] = json.dumps(entry)
            with suppress(StoreUnavailable):
                if self._model.origin or self._model.price:
                    cache_replies(self._db, self._claim.job_id, self.unsaved)
                    self.unsaved.clear()

    def reply_to(self, request: Request) -> Reply | None:
        if not (stored := self.get(_asked(request))):
            return None
        tokens = [Token(text, [tuple(pair) for pair in candidates]) for text, candidates in stored["tokens"]]
        return Reply(stored["text"], tokens, stored["cut"], 0, thought=stored["thought"])

    def keep(self, request: Request, reply: Reply) -> None:
        self.put(_asked(request), as_stored(request, reply))
