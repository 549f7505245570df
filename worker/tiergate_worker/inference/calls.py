"""One judge's questions to its model: answered from the cache, or asked until the reply is usable."""

import json
import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from tiergate_inference.llm.thinking import TRIAL, after_unmarked_thought, in_mid_thought, thinking_in
from tiergate_inference.server import Ability, Model, Pair, Reply, Request, Thinking, options_key
from tiergate_models.interruptions import TryAgain
from tiergate_models.item.replies.thoughts import OPENING
from tiergate_models.model_names import canonical, served_as
from tiergate_models.scoring.votes import UnusableVote
from tiergate_net.calls import LONGEST_SPELL, CallFailed
from tiergate_worker.inference.cache import VoteCache
from tiergate_worker.inference.meter import Meter
from tiergate_worker.inference.sending import Sender
from tiergate_worker.inference.served_models import ServedModels

Answer = TypeVar("Answer")

DEFAULT_OPTIONS = {"temperature": 0, "seed": 7}
SAMPLING = (*DEFAULT_OPTIONS, "top_p", "top_k")
# Any other option may pick a dearer model, service or number of replies than the price is for.
OPEN_OPTIONS = (*SAMPLING, "reasoning_effort", "think", "chat_template_kwargs")
LEAST_ROOM = 256
ROOM_TO_THINK = 2048
MOST_ROOM = 4096
# Small calls let other jobs in between a long item's pairs, and let a cancel take effect soon.
PAIRS_PER_CALL, TEXTS_PER_CALL = 16, 96
COMPANION_PAUSE = 1.0
NO_PROBABILITIES = "it gives no probabilities"
REMINDER = "Reply in exactly the form that was asked for, with nothing before it."


def _reminded(request: Request) -> Request:
    *earlier, last = request.messages
    return replace(request, messages=[*earlier, {"role": "user", "content": f"{last['content']}\n{REMINDER}"}])


def _unfinished(request: Request, reply: Reply) -> bool:
    """Whether the reply was cut off before its answer. White space and punctuation do not count as an answer."""
    thinking = request.thinking is not Thinking.NONE or OPENING.search(reply.text)
    return reply.cut and bool(request.schema or thinking or not any(map(str.isalnum, reply.text)))


def _with_room(request: Request, room: int) -> Request:
    least = 1 if request.thinking is Thinking.NONE else ROOM_TO_THINK
    return replace(request, max_tokens=min(max(room, least), MOST_ROOM))


class Calls:
    def __init__(
        self,
        served: ServedModels,
        model: str,
        options: Mapping[str, Any],
        meter: Meter,
        time_up: float,
        *,
        optional: bool = False,
    ) -> None:
        if (found := served.models.get(canonical(served_as(model)))) is None:
            raise TryAgain(f"this worker no longer serves {model}", counts=False)
        if found.price and meter.claim.untrusted and (others := sorted(options.keys() - OPEN_OPTIONS)):
            raise CallFailed(f'{model} has a price, so only a suite that an admin has stored may set "{others[0]}"')
        self.model = found
        self.tokens = 0
        self.replies: list[str] = []
        self.cache = VoteCache(meter.db, meter.claim, found)
        self.all_cached = True
        self._served, self._meter = served, meter
        self._options = DEFAULT_OPTIONS | dict(options)
        own = self._options != DEFAULT_OPTIONS
        self._sender = Sender(served, found, meter, time_up, optional=optional, own_options=own)
        self.time_left = self._sender.time_left
        # Any option but those of sampling may switch thinking off, so the trial is made for each set of them.
        self._switches = {name: value for name, value in options.items() if name not in SAMPLING}
        self._setup = found, options_key(self._switches)

    def can(self, ability: Ability) -> bool:
        return ability in self._served.server.abilities(self.model, self._options)

    @property
    def labels_are_clear(self) -> bool:
        """Whether a bare label comes with its probability, and can be told from the first word of a thought."""
        known = self._served.probabilities
        if self.model.origin and self._setup not in known and self.cache.get((NO_PROBABILITIES, self._switches)):
            known[self._setup] = False
        gives = self.can(Ability.PROBABILITIES) and known.get(self._setup, True)
        return gives and self._thinking() is not Thinking.UNMARKED

    def _note_probabilities(self, request: Request, reply: Reply) -> None:
        """Some services ignore the request for them. One that has given them before has only missed this once."""
        telling = request.probabilities and self.model.origin and not request.schema
        if telling and not self._served.probabilities.setdefault(self._setup, bool(reply.tokens)):
            self.cache.put((NO_PROBABILITIES, self._switches), {"result": True})

    def ask(self, request: Request, read: Callable[[Reply], Answer]) -> Answer:
        """Ask the model, or the cache if it has the reply, and return what `read` makes of it."""
        request = replace(request, options=self._options | dict(request.options), thinking=self._thinking())
        if reply := self.cache.reply_to(request):
            with suppress(UnusableVote):  # A later release may read replies more strictly.
                answer = read(reply)
                self._keep(reply)
                return answer
        self._meter.begin()
        reply, answer = self._until_usable(_with_room(request, request.max_tokens), read)
        self.cache.keep(request, reply)
        self._note_probabilities(request, reply)
        return answer

    def remembered(self, asked: object, work: Callable[[], Any]) -> Any:
        """What `work` gives, as JSON. It is done only if the cache lacks this model's answer to what is `asked`."""
        asked = json.dumps(asked)  # The order of a record's keys counts.
        if not (result := (self.cache.get(asked) or {}).get("result")):
            self._meter.begin()
            result, self.all_cached = work(), False
            self.cache.put(asked, {"result": result})
        return result

    def companion(self, name: str) -> Model:
        """The step is handed back while the model is fetched, so that its slot serves items that do not need it."""
        if (model := self._served.server.companion(name)) is None:
            self._meter.claim.doing = "fetching a model"
            raise TryAgain(f"{name} is being fetched", delay=COMPANION_PAUSE, counts=False)
        return model

    def classify(self, model: Model, pairs: Sequence[Pair]) -> list[list[list[float]]]:
        """For each pair, the model's row of numbers for each of its windows."""
        size = PAIRS_PER_CALL if pairs and pairs[0].second else TEXTS_PER_CALL
        portions = (pairs[start : start + size] for start in range(0, len(pairs), size))
        return [windows for portion in portions for windows in self._classify(model, portion)]

    def _classify(self, model: Model, pairs: Sequence[Pair]) -> list[list[list[float]]]:
        answers = self._sender.send(lambda wait: self._served.server.classify(model, pairs, wait))
        self.tokens += sum(answer.tokens for answer in answers)
        if not all(math.isfinite(sum(row)) for answer in answers for row in answer.windows):
            raise UnusableVote("the model's answer is not a number")
        rows = [[[round(each, 4) for each in row] for row in answer.windows] for answer in answers]
        if pairs[0].second and not model.states:  # Vectors would swell the record.
            self.replies.append(json.dumps(rows))
        return rows

    def _thinking(self) -> Thinking:
        """How the model thinks, learnt from the trial question. Its price counts against caps, but in no vote."""
        while self._setup not in self._served.thinking:
            if not self._served.trying.acquire(timeout=min(self.time_left(), LONGEST_SPELL)):
                continue
            try:
                if self._setup not in self._served.thinking:
                    self._served.thinking[self._setup] = thinking_in(self._trial())
            finally:
                self._served.trying.release()
        return self._served.thinking[self._setup]

    def _trial(self) -> Reply:
        unset = {name: None for name, value in self._options.items() if value is None}
        trial = replace(TRIAL, options=DEFAULT_OPTIONS | unset | self._switches)
        if not (reply := self.cache.reply_to(trial)):
            self.cache.keep(trial, reply := self._sender.chat(trial, on_vote=False))
        return reply

    def _keep(self, reply: Reply) -> None:
        self.tokens += reply.tokens_used
        self.replies.append(reply.text.encode(errors="replace").decode())

    def _until_usable(self, request: Request, read: Callable[[Reply], Answer]) -> tuple[Reply, Answer]:
        """An unusable reply gets one more try. One that was cut short is first given more room."""
        tried_again = False
        while True:
            reply = self._sender.chat(request)
            self._keep(reply)
            self.all_cached = False
            if reply.thought and reply.cut:  # Some models think only where the question is hard.
                self._served.thinking[self._setup] = Thinking.APART
                request = replace(request, thinking=Thinking.APART)
            try:
                if in_mid_thought(request, reply):
                    raise UnusableVote("the reply ends while the model is still thinking")
                if request.thinking is Thinking.UNMARKED:
                    reply = after_unmarked_thought(reply)
                return reply, read(reply)
            except UnusableVote as error:
                if reply.cut and request.max_tokens >= MOST_ROOM:
                    raise UnusableVote(f"the reply was cut at the cap of {request.max_tokens} tokens") from None
                if reply.cut:
                    request = _with_room(request, max(request.max_tokens * 4, LEAST_ROOM))
                if _unfinished(request, reply):
                    continue
                if tried_again:
                    raise UnusableVote(f"unusable reply, twice: {error}") from None
                # At temperature 0 the same prompt would bring the same reply.
                request, tried_again = _reminded(request), True
