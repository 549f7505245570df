"""One judge's calls to its model: retried, timed, and accounted for."""

import json
import math
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from tiergate_inference.llm.thinking import TRIAL, after_unmarked_thought, in_mid_thought, thinking_in
from tiergate_inference.server import Ability, Model, Pair, Reply, Request, Thinking, options_key
from tiergate_models.interruptions import Abandoned, TryAgain
from tiergate_models.item.replies.thoughts import OPENING
from tiergate_models.model_names import canonical
from tiergate_models.scoring.votes import UnusableVote
from tiergate_models.steps import ClaimedStep
from tiergate_net.calls import LONGEST_SPELL, CallFailed, CallTimedOut, ServerBusy, ServerDown, ServerFault, Wait
from tiergate_store.db.database import Database
from tiergate_worker.inference import cache
from tiergate_worker.inference.served_models import ServedModels

Answer = TypeVar("Answer")

DEFAULT_OPTIONS = {"temperature": 0, "seed": 7}
LEAST_ROOM = 256
ROOM_TO_THINK = 2048
MOST_ROOM = 4096
BUSY_PAUSE = 1.0
LONGEST_PAUSE = 600.0
# Small calls let other jobs in between a long item's pairs, and let a cancel take effect soon.
PAIRS_PER_CALL, TEXTS_PER_CALL = 16, 96
COMPANION_PAUSE = 1.0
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
        claim: ClaimedStep,
        time_up: float,
        db: Database,
        *,
        optional: bool = False,
    ) -> None:
        """`optional` calls get only spare time, so their timeouts are not counted against the server."""
        if (found := served.models.get(canonical(model))) is None:
            raise TryAgain(f"this worker no longer serves {model}", counts=False)
        self.model = found
        self.tokens = 0
        self.replies: list[str] = []
        self.to_cache: dict[str, str] = {}
        self.all_cached = True
        self._db = db
        self._offer, self._claim, self._time_up = served, claim, time_up
        self._optional = optional
        self._options = DEFAULT_OPTIONS | dict(options)
        # Any option but the default ones may switch thinking off, so the trial is made for each set of them.
        self._switches = {name: value for name, value in options.items() if name not in DEFAULT_OPTIONS}
        self._setup = found, options_key(self._switches)

    def can(self, ability: Ability) -> bool:
        return ability in self._offer.server.abilities(self.model, self._options)

    @property
    def labels_are_clear(self) -> bool:
        """False if a bare label could not be told from the first word of a thought."""
        return self._thinking() is not Thinking.UNMARKED

    def ask(self, request: Request, read: Callable[[Reply], Answer]) -> Answer:
        """Ask the model, or the cache if it has the reply, and return what `read` makes of it."""
        request = replace(request, options=self._options | dict(request.options), thinking=self._thinking())
        key = self._key(request)
        if key and (reply := cache.look_up(self._db, self._claim.owner, key)):
            with suppress(UnusableVote):  # A later release may read replies more strictly.
                answer = read(reply)
                self._keep(reply)
                return answer
        reply, answer = self._until_usable(_with_room(request, request.max_tokens), read)
        if key:
            self.to_cache[key] = cache.as_stored(request, reply)
        return answer

    def remembered(self, asked: object, work: Callable[[], Any]) -> Any:
        """What `work` gives, as JSON. It is done only if the cache lacks this model's answer to what is `asked`."""
        key = cache.result_key(self.model, asked) if self._claim.cache else None
        if not (key and (result := cache.look_up_result(self._db, self._claim.owner, key))):
            result, self.all_cached = work(), False
            if key:
                self.to_cache[key] = json.dumps({"result": result})
        return result

    def companion(self, name: str) -> Model:
        """The step is handed back while the model is fetched, so that its slot serves items that do not need it."""
        if (model := self._offer.server.companion(name)) is None:
            self._claim.doing = "fetching a model"
            raise TryAgain(f"{name} is being fetched", delay=COMPANION_PAUSE, counts=False)
        return model

    def classify(self, model: Model, pairs: Sequence[Pair]) -> list[list[list[float]]]:
        """For each pair, the model's row of numbers for each of its windows."""
        size = PAIRS_PER_CALL if pairs and pairs[0].second else TEXTS_PER_CALL
        portions = (pairs[start : start + size] for start in range(0, len(pairs), size))
        return [windows for portion in portions for windows in self._classify(model, portion)]

    def _classify(self, model: Model, pairs: Sequence[Pair]) -> list[list[list[float]]]:
        answers = self._send(lambda wait: self._offer.server.classify(model, pairs, wait))
        self.tokens += sum(answer.tokens for answer in answers)
        if not all(math.isfinite(sum(row)) for answer in answers for row in answer.windows):
            raise UnusableVote("the model's answer is not a number")
        rows = [[[round(each, 4) for each in row] for row in answer.windows] for answer in answers]
        if pairs[0].second:  # The vectors of lone texts would swell the record.
            self.replies.append(json.dumps(rows))
        return rows

    def _key(self, request: Request) -> str | None:
        return cache.cache_key(self.model, request) if self._claim.cache else None

    def _thinking(self) -> Thinking:
        """How the model thinks, learnt from the trial question. The trial's tokens are charged to no vote."""
        if self._setup not in self._offer.thinking:
            key = self._key(trial := replace(TRIAL, options=DEFAULT_OPTIONS | self._switches))
            if not (key and (reply := cache.look_up(self._db, self._claim.owner, key))):
                reply = self._chat(trial)
                if key:
                    self.to_cache[key] = cache.as_stored(trial, reply)
            self._offer.thinking[self._setup] = thinking_in(reply)
        return self._offer.thinking[self._setup]

    def _keep(self, reply: Reply) -> None:
        self.tokens += reply.tokens_used
        self.replies.append(reply.text.encode(errors="replace").decode())

    def _until_usable(self, request: Request, read: Callable[[Reply], Answer]) -> tuple[Reply, Answer]:
        """An unusable reply gets one more try. One that was cut short is first given more room."""
        tried_again = False
        while True:
            reply = self._chat(request)
            self._keep(reply)
            self.all_cached = False
            if reply.thought and reply.cut:  # Some models think only where the question is hard.
                self._offer.thinking[self._setup] = Thinking.APART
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

    def time_left(self) -> float:
        """Raises if there is none, or if the job has ended."""
        if not self._claim.wanted:
            raise Abandoned
        if (left := min(self._time_up, self._claim.deadline or self._time_up) - time.monotonic()) <= 0:
            raise CallFailed("the tier's timeout ran out before this judge had answered")
        return left

    def _pause(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        while self._claim.wanted and (left := until - time.monotonic()) > 0:
            time.sleep(min(left, LONGEST_SPELL))

    def _chat(self, request: Request) -> Reply:
        reply = self._send(lambda wait: self._offer.server.chat(self.model, request, wait))
        self._offer.note_load(self.model, reply.load_seconds)
        return reply

    def _send(self, call: Callable[[Wait], Answer]) -> Answer:
        faulted = False
        while True:
            try:
                answer = call(Wait(self.time_left(), lambda: self._claim.wanted))
            except ServerDown as error:
                self._offer.note_outage(error)
                raise TryAgain(str(error), counts=faulted) from None  # It may be this item that brought it down.
            except CallTimedOut as error:
                if not self._claim.wanted:
                    raise Abandoned from None
                if self._optional:
                    raise
                if not self._claim.untrusted:  # Otherwise a submit key's short timeout could sideline a healthy host.
                    self._offer.note_call(self.model, ok=False)
                # Hand the step back if the whole server has hung, or if it is a first try and another host may do.
                elsewhere = canonical(self.model.name) in self._offer.served_elsewhere and self._claim.attempt == 1
                if elsewhere or not self._offer.models:
                    raise TryAgain(str(error)) from None
                raise
            except ServerBusy as error:
                # Waiting here keeps the slot taken, which is what a busy server asks for.
                pause = min(error.retry_after or BUSY_PAUSE, LONGEST_PAUSE)
                if pause >= self._time_up - time.monotonic():
                    raise TryAgain(str(error), delay=pause) from None
                self._pause(pause)
            except ServerFault as error:
                if not (self._claim.untrusted and self._options != DEFAULT_OPTIONS):  # The suite may be to blame.
                    self._offer.note_call(self.model, ok=False)
                if faulted:
                    raise TryAgain(str(error)) from None
                faulted = True
            else:
                self._offer.note_call(self.model, ok=True)
                return answer
