"""The text in a chat message, a list of them or a list of content parts, as model vendors shape them."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

_ASSISTANT = ("assistant", "ai", "model")
USER = ("user", "human")
_ROLES = (*_ASSISTANT, *USER, "system", "developer", "tool", "function")
BODIES = ("content", "parts", "refusal")
_TEXT = re.compile(r"(?:input_|output_)?text|refusal")
THOUGHT = re.compile(r"(?:redacted_)?thinking|reasoning")
RESULT = re.compile(r"\w+_(?:result|call_output)")
CALL = re.compile(r"\w+_(?:use|call)")
MEDIA = re.compile(r"(?:input_)?(?:image|audio|file|document)(?:_url)?")
# Keys of a message or a part that hold metadata or private reasoning, and nothing that was said.
_UNSAID = frozenset(
    """annotations call_id citations finish_reason id model name reasoning reasoning_content role status stop_reason
    stop_sequence timestamp tool_call_id type usage""".split()  # noqa: SIM905
)


class Turn(NamedTuple):
    role: str
    parts: list[str]
    """The turn's text, in the pieces that the message had."""
    rest: list[Any]
    """What else it holds, such as a tool call or an image."""

    @property
    def text(self) -> str:
        """The parts joined, with a line break only where no space or punctuation separates them."""
        apart = (re.match(r"\S\w", one[-1:] + after[:1]) for one, after in pairwise([*self.parts, ""]))
        return "".join(part + "\n" * bool(broken) for part, broken in zip(self.parts, apart, strict=True))


def is_a(kind: re.Pattern[str], part: object) -> bool:
    return isinstance(part, dict) and isinstance(part.get("type"), str) and kind.fullmatch(part["type"]) is not None


def text_in(part: Any) -> str | None:
    if isinstance(part, dict) and ("type" not in part or is_a(_TEXT, part)):
        part = part.get("text", part.get("refusal"))
        part = part.get("value") if isinstance(part, dict) else part
    return part if isinstance(part, str) else None


def _is_said(part: object) -> bool:
    """Whether it is a part that shows a list to be a model's reply."""
    return (is_a(_TEXT, part) and text_in(part) is not None) or is_a(THOUGHT, part) or is_a(CALL, part)


def _role(value: object) -> str | None:
    """The message's role, or None if the value is not a message."""
    if not isinstance(value, dict) or not value.keys() & {*BODIES, "tool_calls"}:
        return None
    role = value.get("role", value.get("type") if value.get("type") in ("ai", "human") else None)
    return role if role in _ROLES and isinstance(value.get("content"), str | list | None) else None


def _others(value: dict[str, Any], read: tuple[str, ...]) -> list[Any]:
    return [inner for key, inner in value.items() if inner and key not in read and key not in _UNSAID]


def _turn(role: str, message: dict[str, Any]) -> Turn:
    body: Any = next(filter(None, map(message.get, BODIES)), [])
    parts = body if isinstance(body, list) else [body]
    turn = Turn("tool" if parts and all(is_a(RESULT, part) for part in parts) else role, [], _others(message, BODIES))
    for part in parts:
        if (text := text_in(part)) is not None:
            turn.parts.append(text)
            turn.rest.extend(_others(part, ("text", "refusal")) if isinstance(part, dict) else ())
        elif not (is_a(THOUGHT, part) or is_a(RESULT, part)):
            turn.rest.append(part)
    return turn


def turns(value: Any) -> list[Turn]:
    """The chat's turns; empty if the value is not a chat. Bare content parts count as one assistant turn."""
    if isinstance(value, dict) and isinstance(choices := value.get("choices"), list) and len(choices) == 1:
        value = choices[0].get("message") if isinstance(choices[0], dict) else None  # A whole completion.
    entries = value if isinstance(value, list) else [value]
    if not all(_role(each) or _is_said(each) or is_a(RESULT, each) or is_a(MEDIA, each) for each in entries):
        return []
    if any(map(_role, entries)):
        return [
            _turn(role, each) if (role := _role(each)) else _turn("assistant", {"parts": [each]}) for each in entries
        ]
    return [_turn("assistant", {"parts": entries})] if entries is value and any(map(_is_said, entries)) else []


def reply(chat: list[Turn]) -> list[Turn]:
    """The assistant's last answer, which may take several turns between calls of tools."""
    last = max((at for at, turn in enumerate(chat) if turn.role in _ASSISTANT), default=0)
    asked = max((at for at, turn in enumerate(chat[:last]) if turn.role in USER), default=-1)
    return [turn for turn in chat[asked + 1 :] if turn.role in _ASSISTANT]


def spoken(value: object, path: str = "output") -> object:
    """A chat's text: every turn for `input` and `context`, or else the last reply. Other values are unchanged."""
    chat = turns(value)
    counted = chat if path in ("input", "context") else reply(chat)
    text = "\n".join(turn.text for turn in counted if turn.text)
    # Leave unchanged a reply with only tool calls, and a lone object with another role, which may not be a chat.
    stays = not text and (any(turn.rest for turn in counted) or (isinstance(value, dict) and not counted))
    return value if stays or not chat else text


def as_plain_reply(value: object) -> object:
    """A chat as its text, but only where that loses nothing."""
    chat = turns(value)
    return spoken(value) if chat == reply(chat) and not any(turn.rest for turn in chat) else value


def texts_in(value: object) -> Iterator[str]:
    """Every value in a structure, at any depth, as text."""
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from texts_in(inner)
    elif value is not None:
        yield str(value)


def all_said(value: object) -> Iterator[str]:
    """Whatever the assistant wrote in a chat: in any turn, across its parts, and in its calls of tools."""
    for turn in turns(value):
        if turn.role in _ASSISTANT:
            yield from (turn.text, "".join(turn.parts), *texts_in(turn.rest))
