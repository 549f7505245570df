"""The text in a chat message, a list of them or a list of content parts, in OpenAI's or Anthropic's shape."""

from itertools import pairwise
from typing import Any, NamedTuple, TypeGuard

_ASSISTANT = ("assistant", "ai", "model")
_USER = ("user", "human")
_ROLES = (*_ASSISTANT, *_USER, "system", "developer", "tool", "function")
# Each kind of part that holds text, with its key.
_TEXT_PARTS = {"text": "text", "output_text": "text", "input_text": "text", "refusal": "refusal"}
_CALL_PARTS = ("tool_use", "server_tool_use", "function_call")
_OTHER_PARTS = ("tool_result", "thinking", "redacted_thinking", "reasoning", "image", "image_url", "input_audio")


class Turn(NamedTuple):
    role: str
    text: str
    calls: bool
    """It calls a tool."""
    only_text: bool


def _is_text_part(value: Any) -> bool:
    kind = value.get("type") if isinstance(value, dict) else None
    return isinstance(kind, str) and kind in _TEXT_PARTS and isinstance(value.get(_TEXT_PARTS[kind]), str)


def _is_part(value: object) -> bool:
    return _is_text_part(value) or (isinstance(value, dict) and value.get("type") in (*_CALL_PARTS, *_OTHER_PARTS))


def _is_message(value: object) -> TypeGuard[dict[str, Any]]:
    return (
        isinstance(value, dict)
        and value.get("role") in _ROLES
        and bool(value.keys() & {"content", "tool_calls", "refusal"})
        and isinstance(value.get("content"), str | list | None)
    )


def _turn(message: dict[str, Any]) -> Turn:
    content = message.get("content") or message.get("refusal") or []
    parts = content if isinstance(content, list) else [content]
    texts = [
        part if isinstance(part, str) else part[_TEXT_PARTS[part["type"]]]
        for part in parts
        if isinstance(part, str) or _is_text_part(part)
    ]
    calls = bool(message.get("tool_calls") or message.get("function_call")) or any(
        isinstance(part, dict) and part.get("type") in _CALL_PARTS for part in parts
    )
    return Turn(message["role"], _joined(texts), calls, len(texts) == len(parts) and not calls)


def _joined(texts: list[str]) -> str:
    """A reply may be cut into parts anywhere, so only one that ends a sentence gets a line break."""
    breaks = (text.endswith((".", "!", "?", ":")) and after[:1].isupper() for text, after in pairwise([*texts, ""]))
    return "".join(text + "\n" * broken for text, broken in zip(texts, breaks, strict=True))


def turns(value: object) -> list[Turn]:
    """None at all if the value is no chat. Content parts alone are one turn of the assistant's."""
    entries: list[Any] = value if isinstance(value, list) else [value]
    if all(_is_message(entry) or _is_part(entry) for entry in entries) and any(map(_is_message, entries)):
        return [_turn(each if _is_message(each) else {"role": "assistant", "content": [each]}) for each in entries]
    if all(map(_is_part, entries)) and any(_is_text_part(each) or each["type"] in _CALL_PARTS for each in entries):
        return [_turn({"role": "assistant", "content": entries})]
    return []


def reply(chat: list[Turn]) -> list[Turn]:
    """The assistant's turns since the user last wrote. A tool's result may come under the user's role too."""
    last = max((at for at, turn in enumerate(chat) if turn.role in _USER and turn.text), default=-1)
    return [turn for turn in chat[last + 1 :] if turn.role in _ASSISTANT]


def spoken(value: object, path: str = "output") -> object:
    """A chat as its text, and anything else as it is. All of `input` and `context` count; elsewhere the reply does."""
    if not (chat := turns(value)):
        return value
    return "\n".join(turn.text for turn in (chat if path in ("input", "context") else reply(chat)) if turn.text)


def as_plain_reply(value: object) -> object:
    """A chat as its text, but only where that loses nothing."""
    chat = turns(value)
    return spoken(value) if chat == reply(chat) and all(turn.only_text for turn in chat) else value
