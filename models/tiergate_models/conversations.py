"""An item's `messages` as a conversation: who said what, which tools were called, and what they gave back."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from tiergate_models.chats import BODIES, CALL, MEDIA, RESULT, THOUGHT, Turn, is_a, text_in, turns
from tiergate_models.json_text import parse_json, refuse_crowded
from tiergate_models.problems import Invalid

USER, ASSISTANT, SYSTEM, TOOL = "user", "assistant", "system", "tool"
_ROLES = (
    dict.fromkeys([USER, "human"], USER)
    | dict.fromkeys([ASSISTANT, "ai", "model"], ASSISTANT)
    | dict.fromkeys([SYSTEM, "developer"], SYSTEM)
    | dict.fromkeys([TOOL, "function"], TOOL)
)
ARGUMENT_KEYS = ("arguments", "args", "input", "parameters", "input_parameters")
# Keys under which a vendor wraps a call, or a result.
CALL_KEYS = ("function", "custom", "function_call", "functionCall", "toolUse")
_RESULT_KEYS = ("function_response", "functionResponse", "toolResult")
_LISTS_CALLS = re.compile(r"(?:calls?|called|invocations)$", re.IGNORECASE)
_ID_KEYS = ("tool_call_id", "tool_use_id", "toolUseId", "call_id", "id")


class Call(NamedTuple):
    name: str
    arguments: Any
    """Parsed, or else the text as it stands. None if there are none."""
    id: str | None = None


class Result(NamedTuple):
    text: str
    of: str | None
    """The id of its call, or the name of its tool."""
    failed: bool = False


class Message(NamedTuple):
    role: str
    text: str
    calls: Sequence[Call] = ()
    results: Sequence[Result] = ()
    others: Sequence[Any] = ()
    """Parts such as images, and those of no known kind."""


def _first(value: Mapping[str, Any], keys: Sequence[str]) -> Any:
    return next((value[key] for key in keys if value.get(key) is not None), None)


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _parsed(value: Any) -> Any:
    if isinstance(value, str) and value.lstrip()[:1] in ("{", "["):
        with suppress(ValueError, Invalid):
            refuse_crowded(value.encode())
            return parse_json(value)
    return value


def _id_in(value: Mapping[str, Any]) -> str | None:
    return None if (found := _first(value, _ID_KEYS)) is None else str(found)


def call_in(value: Any) -> Call | None:
    """The tool call in the value, or None if it names no tool."""
    if not isinstance(value, dict):
        return None
    inner = wrapped if isinstance(wrapped := _first(value, CALL_KEYS), dict) else value
    # A vendor's own tool, such as a web search, is named only by its type.
    name = inner.get("name") or (value["type"].rpartition("_")[0] if is_a(CALL, value) else None)
    if not isinstance(name, str):
        return None
    arguments = _first(inner, ARGUMENT_KEYS)
    blank = isinstance(arguments, str) and not arguments.strip()
    return Call(name, {} if blank else _parsed(arguments), _id_in(value) or _id_in(inner))


def _is_result(part: Any) -> bool:
    return is_a(RESULT, part) or (isinstance(part, dict) and isinstance(_first(part, _RESULT_KEYS), dict))


def _result_in(value: dict[str, Any]) -> Result:
    inner = wrapped if isinstance(wrapped := _first(value, _RESULT_KEYS), dict) else value
    body = _first(inner, ("content", "output", "response"))
    # A record that happens to have a `text` is no content part, and keeps its other fields.
    in_parts = (
        isinstance(body, list)
        and body
        and all(
            isinstance(part, dict) and text_in(part) is not None and ("type" in part or len(part) == 1) for part in body
        )
    )
    if in_parts:
        body = "\n".join(text_in(part) or "" for part in body)
    elif isinstance(body, list):
        body = [
            f"[{part['type']}]" if is_a(MEDIA, part) and part.keys() & {"source", "image_url"} else part
            for part in body
        ]
    text = body if isinstance(body, str) else "" if body is None else json.dumps(body, ensure_ascii=False)
    failed = inner.get("is_error") is True or inner.get("status") == "error"
    return Result(text, _id_in(inner) or (str(inner["name"]) if inner.get("name") else None), failed)


def _of_parts(role: str, parts: list[Any], listed_calls: list[Any]) -> Message:
    texts, calls, results, others = [], [], [], []
    for part in parts:
        if (text := text_in(part)) is not None:
            texts.append(text)
        elif _is_result(part):
            results.append(_result_in(part))
        elif (call := call_in(part)) and (is_a(CALL, part) or part.keys() & CALL_KEYS):
            calls.append(call)
        elif not is_a(THOUGHT, part):
            others.append(part)
    # LangChain repeats a model's calls beside its content.
    calls = list(filter(None, map(call_in, listed_calls))) or calls
    others += [each for each in listed_calls if call_in(each) is None]
    only_results = results and not (texts or calls or others)
    return Message(TOOL if only_results else role, Turn(role, texts, []).text, calls, results, others)


def _message(entry: Any) -> Message | None:
    if not isinstance(entry, dict):
        return None
    if entry.keys() == {"type", "data"} and isinstance(entry["data"], dict):  # As LangChain stores one.
        entry = entry["data"] | {"type": entry["type"]}
    if (role := _ROLES.get(str(entry.get("role") or entry.get("type")).lower())) is None or "function" in entry:
        stands_alone = _is_result(entry) or is_a(CALL, entry) or is_a(THOUGHT, entry)
        return _of_parts(ASSISTANT, [entry], []) if stands_alone else None
    parts = _listed(next(filter(None, map(entry.get, BODIES)), None))
    if role == TOOL and not any(map(_is_result, parts)):
        return Message(TOOL, "", results=[_result_in(entry)])
    listing = (value for key, value in entry.items() if _LISTS_CALLS.search(key) and isinstance(value, list | dict))
    calls = [call for value in listing for call in _listed(value or None)]
    return _of_parts(role, parts, calls)


def messages_in(value: Any) -> list[Message]:
    """A message for each entry of a list, which may be JSON text. Empty if any entry is not a message."""
    found = [_message(entry) for entry in entries] if isinstance(entries := _parsed(value), list) else []
    return list(filter(None, found)) if all(found) else []


def reply_in(output: Any) -> list[Message]:
    """The messages in an output that is a message, a chat, content parts or a completion. Otherwise empty."""
    if isinstance(output, dict) and "choices" in output and turns(output):
        output = output["choices"][0]["message"]
    if isinstance(output, dict) and "role" in output:
        return messages_in([output])
    return (messages_in(_listed(output)) or [_of_parts(ASSISTANT, _listed(output), [])]) if turns(output) else []


def conversation(messages: Any, output: Any) -> list[Message]:
    """The chat with the output as its last answer, since the output is what is being judged."""
    chat, reply = messages_in(messages), reply_in(output)
    if output is None or not chat:
        return chat or reply
    reply = reply or [Message(ASSISTANT, output if isinstance(output, str) else json.dumps(output, ensure_ascii=False))]
    if reply[: len(chat)] == chat:
        return reply
    if chat[-len(reply) :] == reply or (chat[-1][:2] == reply[0][:2] and len(reply) == 1 and not reply[0].calls):
        return chat
    superseded = chat[-1].role == ASSISTANT and not chat[-1].calls
    return [*(chat[:-1] if superseded else chat), *reply]


def last_said(chat: Sequence[Message], role: str) -> str | None:
    return next((message.text for message in reversed(chat) if message.role == role), None)


def calls_made(chat: Sequence[Message]) -> list[Call] | None:
    """The assistant's tool calls. None if some may be missing: a part is unknown, or a result has no call."""
    own = [message for message in chat if message.role == ASSISTANT]
    if any(not is_a(MEDIA, part) for message in own for part in message.others):
        return None
    calls = [call for message in own for call in message.calls]
    results = [result.of for message in chat for result in message.results]
    known = {key for call in calls for key in (call.id, call.name) if key}
    return None if len(results) > len(calls) and not known.issuperset(results) else calls


def derived_fields(messages: Any, output: Any) -> dict[str, Any]:
    """The fields that can be derived from a chat. Plain text gives no `tool_calls`, since it cannot show any."""
    given, chat = messages_in(messages), conversation(messages, output)
    found: dict[str, Any] = {"input": last_said(given, USER), "output": last_said(given, ASSISTANT)}
    if found["output"] is not None or reply_in(output):
        if (calls := calls_made(chat)) is not None:
            found["tool_calls"] = [
                {"name": call.name, "arguments": {} if call.arguments is None else call.arguments} for call in calls
            ]
        found["tool_results"] = [_parsed(each.text) or each.text for message in chat for each in message.results]
    return {name: value for name, value in found.items() if value is not None}


def _as_written(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _entries(chat: Sequence[Message]) -> Iterator[str]:
    names: dict[str | None, str] = {}
    for message in chat:
        who = message.role.capitalize()
        calls = [f"{who} calls {call.name}: {_as_written(call.arguments or {})}" for call in message.calls]
        names |= {key: call.name for call in message.calls for key in (call.id, call.name) if key}
        results = [
            f"{'Error from' if each.failed else 'Result of'} {names.get(each.of, 'a tool')}: {each.text}"
            for each in message.results
        ]
        others = [f"[{part['type']}]" if is_a(MEDIA, part) else _as_written(part) for part in message.others]
        said = " ".join(filter(None, [message.text, *others]))
        spoken = [f"{who}: {said}"] if said or not (calls or results) else []
        yield from (*spoken, *calls, *results) if message.role == ASSISTANT else (*results, *spoken)


def transcript(chat: Sequence[Message]) -> str:
    """The chat as text. Continuation lines are indented, so that no text can pose as another speaker's turn."""
    return "\n".join("\n  ".join(entry.splitlines()) for entry in _entries(chat))
