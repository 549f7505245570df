"""The tools that ran in a trace. A framework wraps their arguments and results, so the model's view comes first."""

from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from tiergate_models.item.replies.conversation import calls_made
from tiergate_models.item.replies.messages import Call, Message, Unreadable, parsed
from tiergate_models.item.replies.reader import read
from tiergate_traces.spans import Span


def messages_in(span: Span, field: str) -> list[Message]:
    with suppress(Unreadable):
        return read(span.fields.get(field))
    return []


def tools_run(tools: Sequence[Span], calls: Sequence[Span], chat: Sequence[Message]) -> dict[str, Any]:
    """Nothing, where the conversation tells more."""
    asked, results = defaultdict[str, deque[Call]](deque), dict[str | None, str]()
    for span in calls if tools else ():
        for call in (call for message in messages_in(span, "output") for call in message.calls):
            asked[call.name].append(call)
        results |= {each.of: each.text for message in messages_in(span, "messages") for each in message.results}
    ran, found = [span.fields for span in sorted(tools, key=lambda span: span.start) if span.fields], []
    for name, count in Counter(str(each.get("tool")) for each in ran if each.get("arguments") is not None).items():
        if len(asked[name]) != count:  # Then only the spans say what ran.
            asked[name].clear()
    for each in ran:
        call = asked[name].popleft() if asked[name := str(each.get("tool"))] else Call(name, each.get("arguments"))
        found.append((call, parsed(results[call.id]) if call.id and call.id in results else each.get("result")))
    if not found or (any(call.arguments is None for call, _ in found) and calls_made(chat)):
        return {}
    return {
        "tool_calls": [{"name": call.name, "arguments": call.arguments or {}} for call, _ in found],
        "tool_results": [result for _, result in found if result is not None] or None,
    }
