"""What an application is given of an item, and how its reply fills the item."""

from collections.abc import Collection, Mapping
from typing import Any

from tiergate_console.apps.app import Failed, Reply
from tiergate_console.apps.truth import TRUTH, Blind
from tiergate_console.items.columns import ALIASES
from tiergate_models.api.limits import MAX_ITEM_BYTES
from tiergate_models.item.item import Item, fields_of, is_blank
from tiergate_models.item.replies import reader
from tiergate_models.item.replies.conversation import question_in
from tiergate_models.item.replies.messages import ASSISTANT, SYSTEM, USER, Message, Unreadable, parsed
from tiergate_models.problems import Invalid
from tiergate_models.text.json_text import as_sent, refuse_crowded, storable

# Fields that an earlier call may have left in the file. They must not be judged as this call's results.
STALE = ("output", "raw_output", "thoughts", "tool_calls", "tool_results", "latency_ms", "cost")
_FILTERED = ("content_filter", "content_filtered", "safety", "recitation", "blocklist", "prohibited_content")
_BROKEN_OFF = ("abort", "error", *_FILTERED)
_NOT_THE_APPS = ("id", *TRUTH)
# Where an output sits in the request that submits it. That nesting counts towards the limit on depth.
_AS_SENT = ("items", 0, "item", "output")


def _entries(chat: Any) -> list[Any]:
    return reader.entries_in(parsed(chat)) or []


def has_answer(item: Item) -> bool:
    chat = reader.read(item.get("messages"))
    return fields_of(item).get("output") is not None or bool(chat and chat[-1].role == ASSISTANT)


def unanswered(item: Item) -> dict[str, Any]:
    """The item's fields without any earlier answer, or the label that was given to that answer."""
    dropped = (*STALE, "label") if has_answer(item) else STALE
    fields = {name: value for name, value in fields_of(item).items() if name not in dropped}
    chat = reader.read(fields.get("messages"))
    if chat and chat[-1].role == ASSISTANT:
        asked = max((message.entry for message in chat if message.role in (USER, SYSTEM)), default=-1)
        fields["messages"] = _entries(fields["messages"])[: asked + 1]
    return fields


def given(fields: Mapping[str, Any], blind: Blind) -> dict[str, Any]:
    """The fields that the application may see."""
    shown = blind.visible(fields)
    if shown.get("input") is None and (asked := question_in(reader.read(shown.get("messages")))) is not None:
        shown["input"] = asked
    return shown


def _finished(reply: Any) -> list[Message]:
    """Raises now if it cannot be judged, while the call can still be made again."""
    chat = reader.read(reply)
    if chat and (ending := chat[-1].finish_reason or "").lower() in _BROKEN_OFF:
        raise Failed(f"its reply was broken off: {ending}")
    return chat


def _as_fields(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict) or ("messages" not in value and reader.entries_in(value) is not None):
        speaks = any(message.role == ASSISTANT for message in _finished(value))
        return {"messages" if speaks and _entries(value) is value else "output": value}
    found = {name: inner for name, inner in value.items() if name not in _NOT_THE_APPS and inner is not None}
    for field in ("output", "context"):
        if field not in found and (alias := next((name for name in ALIASES[field] if name in found), None)):
            found[field] = found[alias]
    _finished(found.get("output"))
    return found


def _whole_chat(fields: Mapping[str, Any], returned: Any) -> Any:
    """The whole chat: if the application returned only its own turns, the item's turns go before them."""
    chat = reader.read(returned)
    if not chat or any(message.role == USER for message in chat):
        return returned
    asked = [{"role": USER, "content": fields["input"]}] if isinstance(fields.get("input"), str) else []
    return [*(_entries(fields.get("messages")) or asked), *_entries(returned)]


def answered(
    fields: Mapping[str, Any], reply: Reply, read: Collection[str], truth: Collection[str] = ()
) -> dict[str, Any]:
    """Raises Failed for a reply that holds nothing to judge.

    `read` has the fields that the suite reads, and `truth` those that it holds an output against.
    """
    try:
        new = _as_fields(value := storable(reply.value, _AS_SENT))
        chat = reader.read(new.get("messages"))
        answers = new.get("output") is not None or bool(chat and chat[-1].role == ASSISTANT)
        if new.get("error") and (not answers or (not chat and is_blank(new.get("output")))):
            raise Failed(f"it returned an error: {str(new['error'])[:300]}")
        if not answers and chat:
            raise Failed("its `messages` do not end with a turn of the assistant's")
        if not answers and (value is None or not new or {"output", "messages"} & {name.split(".")[0] for name in read}):
            keys = ", ".join([name for name, inner in new.items() if inner is not None][:10])[:300]
            raise Failed(f"it returned the keys {keys}, but no `output`" if keys else "it returned nothing")
        if "messages" in new:
            new["messages"] = _whole_chat(fields, new["messages"])
        kept = {name: fields[name] for name in truth if name in fields and name not in ("context", "messages")}
        item = {**fields, **new, **kept, "latency_ms": round(reply.seconds * 1000, 1)}
        if len(sent := as_sent(item)) > MAX_ITEM_BYTES:
            raise Failed(f"its reply makes the item larger than {MAX_ITEM_BYTES >> 20} MB")
        refuse_crowded(sent)
    except Invalid as error:
        raise Failed(f"its reply cannot be stored: {error.problems[0].message}") from None
    except Unreadable as error:
        raise Failed(f"its reply cannot be read, since {error}") from None
    return item
