"""From a value in any vendor's shape to its messages."""

import re
from collections.abc import Callable
from typing import Any

from tiergate_models.item.replies import streams, thoughts
from tiergate_models.item.replies.messages import (
    ASSISTANT,
    SYSTEM,
    TOOL,
    USER,
    Call,
    Json,
    Message,
    Part,
    Result,
    Text,
    Thought,
    Unreadable,
    as_written,
    call,
    first,
    listed,
    parsed,
    result,
)
from tiergate_models.item.replies.vendors import (
    ai_sdk,
    anthropic,
    bedrock,
    gemini,
    gemini_interactions,
    langchain,
    ollama,
    openai,
    openai_responses,
    opentelemetry,
)

_VENDORS = (
    openai, openai_responses, anthropic, bedrock, ollama, langchain, opentelemetry, ai_sdk, gemini_interactions, gemini,
)  # fmt: skip
# A graph's state is the application's own, and may be data that only holds messages.
_RESPONSES = [each.response for each in _VENDORS if hasattr(each, "response") and each is not langchain]
_PARTS: list[Callable[[Json], list[Part] | None]] = [each.part for each in _VENDORS if hasattr(each, "part")]
_ROLES = (
    dict.fromkeys([USER, "human"], USER)
    | dict.fromkeys([ASSISTANT, "ai", "model", "chatbot"], ASSISTANT)
    | dict.fromkeys([SYSTEM, "developer"], SYSTEM)
    | dict.fromkeys([TOOL, "function", "ipython"], TOOL)
)
_PLAIN_TYPES = ("user", "assistant", "model", "chatbot")
_BODIES = ("parts", "content", "text")
_LISTS_CALLS = re.compile(r"(?:calls?|called|invocations|tool_outputs)$", re.IGNORECASE)
_PART_KEYS = {
    "type",
    "text",
    "content",
    "refusal",
    "annotations",
    "citations",
    "logprobs",
    "cache_control",
    "index",
    "id",
}
_PRINTED_CHAT = re.compile(
    r"""\s*\[\s*(?:\{["']role["']: ?["'](?:user|assistant|system|model)["'], ?["'](?:content|parts)["']|\w+Message\()"""
    r"|\s*\{(?:'role': 'assistant'|(?:'\w+': [^{}]{1,100}, ){0,3}"
    r"'(?:candidates|choices)': \[\{'(?:content|finish_reason)')"
)
ARGUMENT_KEYS = ("arguments", "args", "input", "parameters", "input_parameters")
CALL_KEYS = ("function", "custom", "function_call", "functionCall", "toolUse")
"""Keys under which a vendor wraps a call."""


def _set(value: Json) -> Json:
    """The vendors' libraries write out each key that is not set as null."""
    return {key: inner for key, inner in value.items() if inner is not None}


def _part(value: Any) -> list[Part] | None:
    if not isinstance(value, dict):
        return [Text(value)] if isinstance(value, str) else None
    given = _set(value)
    return next((found for part in _PARTS if (found := part(given)) is not None), None)


def call_in(value: Any) -> Call | None:
    """The tool call in an entry of a list of calls, or None if it names no tool."""
    if not isinstance(value, dict):
        return None
    if (parts := _part(value)) and isinstance(parts[0], Call):
        return parts[0]
    inner = wrapped if isinstance(wrapped := first(value, *CALL_KEYS), dict) else value
    if not isinstance(name := first(inner, "name", "toolName"), str):
        return None
    return call(name, first(inner, *ARGUMENT_KEYS), first(value, "id", "toolCallId"))


def _role(entry: Json) -> str | None:
    """LangChain's messages go by their type, such as `ai` or `AIMessageChunk`."""
    return _ROLES.get(re.sub("message(?:chunk)?$", "", str(first(entry, "role", "type")).lower()))


def _shows_a_chat(value: Any) -> bool:
    """Of the types, only LangChain's names for a user and an assistant do. A record may well have the others."""
    if not isinstance(value, dict) or not (role := _role(entry := langchain.flattened(value))):
        return False
    spoken = entry.keys() & {"content", "parts", "refusal", "tool_calls", "function_call"}
    if "role" not in entry:
        return bool(spoken) and role in (USER, ASSISTANT) and entry["type"] not in _PLAIN_TYPES
    return bool(spoken) or (role == ASSISTANT and _set(entry).keys() <= {"role", "text", "audio", *openai.THOUGHT_KEYS})


def _unknown(what: str, value: Any) -> Unreadable:
    return Unreadable(f"it has {what} of no known shape: {as_written(value)[:120]}")


def _listed_calls(message: Json) -> list[Call]:
    keys = [key for key, value in message.items() if _LISTS_CALLS.search(key) and isinstance(value, list | dict)]
    calls: list[Call] = []
    for entries in (listed(message[key] or None) for key in keys):
        if None in (found := list(map(call_in, entries))):
            raise _unknown("a tool call", entries[found.index(None)])
        # LangChain may list a call twice: parsed, and as the vendor gave it.
        earlier = {as_written(each[:2]) for each in calls}
        calls += [each for each in found if each and as_written(each[:2]) not in earlier]
    return calls


def _parts_of(message: Json, role: str) -> list[Part]:
    body = next(filter(None, map(message.get, _BODIES)), first(message, *_BODIES))
    found = [_part(each) for each in listed(body)]
    if role == TOOL and not any(isinstance(part, Result) for parts in found for part in parts or ()):
        of, failed = first(message, "tool_call_id", "tool_name", "name"), message.get("status") == "error"
        return [result(body, of, failed=failed or message.get("is_error") is True)]
    if None in found:
        raise _unknown("a part", listed(body)[found.index(None)])
    parts = [*openai.beside(message), *(part for parts in found for part in parts or ())]
    calls = _listed_calls(message)
    # LangChain and the AI SDK repeat beside the content the calls that it holds.
    held = {part.id or part.name for part in parts if isinstance(part, Call)}
    parts += [each for each in calls if held.isdisjoint([each.id, each.name])]
    return [part for part in parts if not isinstance(part, Text | Thought) or part.text]


def _entry(value: Any) -> tuple[str, list[Part]]:
    if not isinstance(value, dict):
        raise _unknown("an entry", value)
    entry = langchain.flattened(value)
    role, standing = _role(entry), None if entry.keys() & {"content", "parts"} and "role" in entry else _part(entry)
    if standing is not None and (not role or "function" in entry or not standing):
        return ASSISTANT, standing
    if role is None:
        raise _unknown("a message", value)
    if not (parts := _parts_of(_set(entry), role)) and not entry.keys() & _BODIES and len(_set(entry)) > 1:
        raise _unknown("a message", value)
    return role, parts


def _add(chat: list[Message], at: int, entry: Any) -> None:
    """Vendors divide the same events among their entries in different ways, so they are grouped anew here."""
    role, parts = _entry(entry)
    if not parts and _role(langchain.flattened(entry)) in (USER, ASSISTANT):
        chat.append(Message(role, entry=at))
    # One answer of the Responses API may take several items.
    goes_on = entry.get("type") == "message" and role == ASSISTANT and not entry.keys() & {"model", "stop_reason"}
    goes_on = goes_on and not entry.get("phase") and bool(chat) and not chat[-1].calls
    for part in parts:
        whose, last = TOOL if isinstance(part, Result) else role, chat[-1] if chat else None
        says_more = last and last.entry < at and isinstance(part, Text | Thought) and (last.texts or last.calls)
        if last is None or last.role != whose or (says_more and not goes_on):
            chat.append(Message(whose))
        chat[-1].add(part)
        chat[-1].entry = at
    if chat and isinstance(ending := entry.get("finish_reason"), str):
        chat[-1].finish_reason = ending


def _without_thought(message: Message) -> Message:
    """A tag may be split between two texts."""
    if message.role == ASSISTANT and (parts := thoughts.parts_of(text := "".join(message.texts))) != [Text(text)]:
        message.texts = []
        for part in parts:
            message.add(part)
    return message


def whole_response(value: Any) -> list[Any] | None:
    """The entries of a vendor's response, or None if the value is none."""
    if not isinstance(value, dict):
        return None
    if streams.is_chunk(given := _set(value)):
        raise streams.a_stream()
    match given:
        case (
            {"object": "error", "message": cause}
            | {"type": "error", "error": {"message": cause}}
            | {"error": {"message": cause}, "user_id": _}
        ):
            raise Unreadable(f"it is an error, and not a reply: {str(cause)[:200]}")
        case {"error": {"message": cause} as error} if len(given) == 1 and error.keys() & {"type", "status"}:
            raise Unreadable(f"it is an error, and not a reply: {str(cause)[:200]}")
    return next((found for response in _RESPONSES if (found := response(given)) is not None), None)


def _is_a_typed_part(value: Json) -> bool:
    """With other keys, it may be data, such as a form's field of the type `text`."""
    return "type" in value and _set(value).keys() <= _PART_KEYS


def _bare_parts(values: list[Any]) -> bool:
    """Whether a list without messages is one reply's content."""
    found = [_part(each) if isinstance(each, dict) and each else None for each in values]
    if any(isinstance(part, Thought | Call) for parts in found for part in parts or ()):
        return True
    typed = (parts for parts, each in zip(found, values, strict=True) if parts and _is_a_typed_part(each))
    return None not in found and any(isinstance(parts[0], Text) for parts in typed)


def entries_in(value: Any) -> list[Any] | None:
    """The vendor's own list of entries. None if the value is neither a reply nor a chat."""
    if isinstance(value, dict):
        if (entries := whole_response(value)) is not None:
            return entries
        if (entries := langchain.response(value)) and any(map(_shows_a_chat, entries)):
            return entries
        return [value] if _shows_a_chat(value) or isinstance(next(iter(_part(value) or ()), None), Call) else None
    if not isinstance(value, list) or not value:
        return None
    if any(map(streams.is_chunk, value)) or (value[1:] and whole_response(value[0]) is not None):
        raise streams.a_stream()
    if any(map(_shows_a_chat, value)):
        return value
    return [{"role": ASSISTANT, "content": value}] if _bare_parts(value) else whole_response(value[0])


def _of_text(text: str) -> list[Message]:
    if (value := parsed(text)) is not text:
        return read(value)
    if thoughts.in_channels(text):
        return read({"role": ASSISTANT, "content": text})
    objects = streams.first_objects(text)
    if streams.is_events(text) or (objects[1:] and any(whole_response(each) is not None for each in objects)):
        raise streams.a_stream()
    if _PRINTED_CHAT.match(text) and not objects:
        raise Unreadable("it is a chat that was cut short or printed by Python; save it whole, as JSON")
    return []


def read(value: Any) -> list[Message]:
    """No messages if the value is neither a reply nor a chat. Raises Unreadable if it is partly one."""
    if isinstance(value, str):
        return _of_text(value)
    if (entries := entries_in(value)) is None:
        return []
    chat: list[Message] = []
    for at, entry in enumerate(entries):
        _add(chat, at, entry)
    return list(map(_without_thought, chat)) or [Message(ASSISTANT)]
