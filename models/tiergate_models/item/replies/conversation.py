"""What checks and judges take from a conversation: its answer, its calls, and its transcript."""

from collections.abc import Iterator, Sequence
from typing import Any

from tiergate_models.item.replies.messages import ASSISTANT, USER, Call, Message, as_written
from tiergate_models.item.replies.reader import read
from tiergate_models.item.replies.thoughts import OPENING, parts_of

Chat = Sequence[Message]
_QUESTIONS = ("input", "context")


def said(text: str) -> Message:
    """Plain text as the assistant's message."""
    message = Message(ASSISTANT)
    for part in parts_of(text):
        message.add(part)
    return message


def answer_in(chat: Chat) -> Message | None:
    """The assistant's last message, unless the user has spoken since."""
    last = next((message for message in reversed(chat) if message.role in (USER, ASSISTANT)), None)
    return last if last and last.role == ASSISTANT else None


def question_in(chat: Chat) -> str | None:
    return next((message.text for message in reversed(chat) if message.role == USER), None)


def as_json(calls: Sequence[Call]) -> list[dict[str, Any]]:
    return [{"name": each.name, "arguments": {} if each.arguments is None else each.arguments} for each in calls]


def contents(message: Message) -> str | dict[str, Any]:
    """The message's text; or, if it has more, all of it but its thoughts."""
    more = {"tool_calls": as_json(message.calls), "media": message.media}
    whole = {name: value for name, value in ({"text": message.text} | more).items() if value}
    return whole if any(more.values()) else message.text


def spoken(value: Any, path: str = "output") -> Any:
    """A chat's text: every turn for `input` and `context`, or else the answer. Other values are unchanged."""
    if path in ("raw_output", "thoughts"):
        return value
    if not (chat := read(value)):
        # Any other field may be code or a document, which can hold the same tags further on.
        thinks = isinstance(value, str) and (path.startswith("output") or OPENING.match(value.lstrip()))
        return said(value).text if thinks and path not in _QUESTIONS else value
    if path in _QUESTIONS:
        return "\n".join(filter(None, (message.text for message in chat))) or value
    if (answer := answer_in(chat)) is None:
        return value if isinstance(value, dict) and not chat[1:] else ""  # A lone object may be no message.
    return answer.text if answer.text.strip() else contents(answer)


def as_plain_reply(value: Any) -> Any:
    """One reply as its contents, for a value that is compared with an output. Text stays as it was written."""
    chat = [] if isinstance(value, str) else read(value)
    return contents(chat[0]) if [message.role for message in chat] == [ASSISTANT] else value


def texts_in(value: object) -> Iterator[str]:
    """Every value in a structure, at any depth, as text."""
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from texts_in(inner)
    elif value is not None:
        yield str(value)


def all_said(chat: Chat) -> Iterator[str]:
    """Whatever the assistant wrote for others to read: in any turn, across its parts, and in its calls of tools."""
    for message in chat:
        if message.role == ASSISTANT:
            yield from (*(seam.join(message.texts) for seam in ("", " ")), *texts_in(as_json(message.calls)))


def _gist(chat: Chat) -> list[object]:
    return [(each.role, each.text, as_json(each.calls), [result.text for result in each.results]) for each in chat]


def answered(chat: Chat, output: Any) -> list[Message]:
    """The chat with the output as its last answer, since the output is what is being judged."""
    reply = read(output)
    if output is None or not chat:
        return list(chat or reply)
    reply = reply or [said(as_written(output))]
    whole, own = _gist(chat), _gist(reply)
    if own[: len(whole)] == whole:
        return reply
    repeats_the_text = own == _gist([Message(chat[-1].role, chat[-1].texts)])
    if whole[-len(own) :] == own or repeats_the_text:
        return list(chat)
    superseded = chat[-1].role == ASSISTANT and not chat[-1].calls
    return [*(chat[:-1] if superseded else chat), *reply]


def calls_made(chat: Chat) -> list[Call] | None:
    """The assistant's tool calls. None if some must be missing, since a result has no call."""
    calls = [call for message in chat if message.role == ASSISTANT for call in message.calls]
    results = [result.of for message in chat for result in message.results]
    known = {key for call in calls for key in (call.id, call.name) if key}
    return None if len(results) > len(calls) and not known.issuperset(results) else calls


def _lines(chat: Chat) -> Iterator[str]:
    names: dict[str | None, str] = {}
    unanswered: list[str] = []
    for message in chat:
        who, words = message.role.capitalize(), " ".join([message.text, *(f"[{kind}]" for kind in message.media)])
        if words.strip() or not (message.calls or message.results):
            yield f"{who}: {words.strip()}"
        for call in message.calls:
            names |= {key: call.name for key in (call.id, call.name) if key}
            unanswered.append(call.name)
            yield f"{who} calls {call.name}: {as_written(call.arguments or {})}"
        for result in message.results:
            in_turn = unanswered.pop(0) if unanswered else "a tool"  # Some vendors pair them by their order alone.
            yield f"{'Error from' if result.failed else 'Result of'} {names.get(result.of, in_turn)}: {result.text}"


def transcript(chat: Chat) -> str:
    """The chat as text. Continuation lines are indented, so that no text can pose as another speaker's turn."""
    return "\n".join("\n  ".join(line.splitlines()) for line in _lines(chat))
