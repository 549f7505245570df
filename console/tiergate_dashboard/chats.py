"""An item's field as the turns of a chat, the way that its judges read it."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from tiergate_models.item.replies.conversation import answered, said
from tiergate_models.item.replies.messages import Call, Message, Result, Unreadable
from tiergate_models.item.replies.reader import read


class Use(NamedTuple):
    call: Call
    results: list[Result]


class Turn(NamedTuple):
    message: Message
    uses: list[Use]
    results: list[Result]
    """Those that belong to no call."""


def _messages(name: str, fields: Mapping[str, Any]) -> list[Message]:
    value = fields[name]
    with suppress(Unreadable):  # The verdict says why.
        if chat := read(value):
            return answered(chat, fields.get("output")) if name == "messages" else chat
    return [plain] if name == "output" and isinstance(value, str) and (plain := said(value)).text != value else []


def turns_in(name: str, fields: Mapping[str, Any]) -> list[Turn]:
    """None at all, if the field holds no messages. Each result stands with its call."""
    turns: list[Turn] = []
    unanswered: list[Use] = []
    for message in _messages(name, fields):
        turn = Turn(message, [Use(call, []) for call in message.calls], [])
        unanswered += turn.uses
        for result in message.results:
            # Some vendors pair them by their order alone.
            fitting = (at for at, use in enumerate(unanswered) if result.of in (None, use.call.id, use.call.name))
            (turn if (at := next(fitting, None)) is None else unanswered.pop(at)).results.append(result)
        if not message.results or message.text or message.media or turn.uses or turn.results:
            turns.append(turn)
    return turns
