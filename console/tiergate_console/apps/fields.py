"""What an application is given of an item, and how its reply fills the item."""

from collections.abc import Collection, Mapping
from typing import Any

from tiergate_console.apps.app import Failed, Reply
from tiergate_console.items.columns import ALIASES, CLASS_LABEL
from tiergate_models.chats import turns
from tiergate_models.conversations import ASSISTANT, USER, last_said, messages_in
from tiergate_models.item import Item, fields_of, is_blank
from tiergate_models.json_text import as_sent, refuse_crowded, storable
from tiergate_models.limits import MAX_ITEM_BYTES
from tiergate_models.problems import Invalid

# What an earlier call left in the file must not be judged as this one's.
STALE = ("output", "tool_calls", "tool_results", "latency_ms", "cost")
TRUTH = ("reference", "label", CLASS_LABEL)
_NOT_THE_APPS = ("id", *TRUTH)
# As deep as an output stands in the request that submits it.
_AS_SENT = ("items", 0, "item", "output")


def has_answer(item: Item) -> bool:
    chat = messages_in(item.get("messages"))
    return fields_of(item).get("output") is not None or bool(chat and chat[-1].role == ASSISTANT)


def unanswered(item: Item) -> dict[str, Any]:
    """Without an earlier answer, or the label that was given to it."""
    dropped = (*STALE, "label") if has_answer(item) else STALE
    fields = {name: value for name, value in fields_of(item).items() if name not in dropped}
    chat = messages_in(fields.get("messages"))
    if chat and chat[-1].role == ASSISTANT:
        asked = max((at for at, message in enumerate(chat) if message.role == USER), default=-1)
        fields["messages"] = fields["messages"][: asked + 1]
    return fields


def given(fields: Mapping[str, Any], sources: Mapping[str, list[str]]) -> dict[str, Any]:
    """`sources` has the file's own columns for each field, which would give the answer away just as well."""
    hidden = {*TRUTH, *(column for name in (*TRUTH, "output") for column in sources.get(name, ()))}
    shown = {name: value for name, value in fields.items() if name not in hidden}
    if shown.get("input") is None and (asked := last_said(messages_in(shown.get("messages")), USER)) is not None:
        shown["input"] = asked
    return shown


def _as_fields(value: Any) -> dict[str, Any]:
    if isinstance(value, list) and any(message.role == ASSISTANT for message in messages_in(value)):
        return {"messages": value}
    if not isinstance(value, dict) or turns(value):
        return {"output": value}
    found = {name: inner for name, inner in value.items() if name not in _NOT_THE_APPS and inner is not None}
    for field in ("output", "context"):
        if field not in found and (alias := next((name for name in ALIASES[field] if name in found), None)):
            found[field] = found[alias]
    return found


def _whole_chat(fields: Mapping[str, Any], returned: Any) -> Any:
    """An application may return only its own turns."""
    chat = messages_in(returned)
    if not chat or any(message.role == USER for message in chat):
        return returned
    asked = [{"role": USER, "content": fields["input"]}] if isinstance(fields.get("input"), str) else []
    return [*(fields["messages"] if messages_in(fields.get("messages")) else asked), *returned]


def answered(fields: Mapping[str, Any], reply: Reply, read: Collection[str]) -> dict[str, Any]:
    """`read` has the fields that the suite reads. Raises Failed for a reply that holds nothing to judge."""
    try:
        new = _as_fields(value := storable(reply.value, _AS_SENT))
        chat = messages_in(new.get("messages"))
        answers = new.get("output") is not None or bool(chat and chat[-1].role == ASSISTANT)
        if new.get("error") and (not answers or (not chat and is_blank(new.get("output")))):
            raise Failed(f"it returned an error: {str(new['error'])[:300]}")
        if not answers and chat:
            raise Failed("its `messages` do not end with a turn of the assistant's")
        if not answers and (value is None or not new or {"output", "messages"} & {name.split(".")[0] for name in read}):
            keys = f"the keys {', '.join(list(value)[:10])[:300]}, but no `output`" if isinstance(value, dict) else ""
            raise Failed(f"it returned {keys if value else 'nothing'}")
        if "messages" in new:
            new["messages"] = _whole_chat(fields, new["messages"])
        item = {**fields, **new, "latency_ms": round(reply.seconds * 1000, 1)}
        if len(sent := as_sent(item)) > MAX_ITEM_BYTES:
            raise Failed(f"its reply makes the item larger than {MAX_ITEM_BYTES >> 20} MB")
        refuse_crowded(sent)
    except Invalid as error:
        raise Failed(f"its reply cannot be stored: {error.problems[0].message}") from None
    return item
