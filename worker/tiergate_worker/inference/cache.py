"""The vote cache: usable replies, keyed by everything that could change them."""

import hashlib
import json
from contextlib import suppress
from typing import Any

from tiergate_inference.server import Model, Reply, Request, Thinking, Token
from tiergate_store.db.database import Database, StoreUnavailable
from tiergate_store.vote_cache import cached_reply
from tiergate_worker.inference.scales import Scale


def cache_key(model: Model, request: Request) -> str | None:
    """None without a digest: a name alone does not say which weights answered."""
    if model.digest is None:
        return None
    asked = {name: value for name, value in vars(request).items() if name not in ("thinking", "labels")}
    if request.thinking is not Thinking.NONE and not request.schema:
        asked["thinks"] = True  # For a thinking model, an entry under the plain key holds a thought's first token.
    return hashlib.sha256(json.dumps([model.digest, asked], sort_keys=True).encode()).hexdigest()


def look_up(db: Database, owner: str, key: str) -> Reply | None:
    with suppress(StoreUnavailable):
        if stored := cached_reply(db, owner, key):
            tokens = [Token(text, [tuple(pair) for pair in candidates]) for text, candidates in stored["tokens"]]
            return Reply(stored["text"], tokens, stored["cut"], 0, thought=stored["thought"])
    return None


def result_key(model: Model, asked: object) -> str | None:
    return model.digest and hashlib.sha256(json.dumps([model.digest, asked]).encode()).hexdigest()


def look_up_result(db: Database, owner: str, key: str) -> Any:
    with suppress(StoreUnavailable):
        return (cached_reply(db, owner, key) or {}).get("result")
    return None


def as_stored(request: Request, reply: Reply) -> str:
    """The reply as JSON for the cache. Only the candidate tokens that are labels are kept, since no other is read."""
    scale = Scale(request.labels)
    tokens = [
        (own, [(text, max(logprob, -1e9)) for text, logprob in candidates if scale.index(text) is not None])
        for own, candidates in reply.tokens
    ]
    return json.dumps({"text": reply.text, "tokens": tokens, "cut": reply.cut, "thought": reply.thought})
