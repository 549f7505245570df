"""The fields of an item that follow from its `messages` and its `output`."""

from typing import Any

from tiergate_models.item.replies.conversation import answer_in, answered, as_json, calls_made, question_in, said
from tiergate_models.item.replies.messages import ASSISTANT, USER, Unreadable, parsed
from tiergate_models.item.replies.reader import read

DERIVED = ("messages", "input", "output", "raw_output", "thoughts", "tool_calls", "tool_results")


def _of_a_chat(messages: Any, output: Any) -> dict[str, Any]:
    """Plain text gives no `tool_calls`, since it cannot show any."""
    given, reply = read(messages), read(output)
    chat, answer = answered(given, output), answer_in(given)
    found: dict[str, Any] = {"input": question_in(given or reply), "output": answer.text if answer else None}
    if any(message.role == USER for message in reply):
        found["messages"] = output
    if any(message.role == ASSISTANT for message in (*given, *reply)):
        found["tool_calls"] = None if (calls := calls_made(chat)) is None else as_json(calls)
        found["tool_results"] = [parsed(each.text) or each.text for message in chat for each in message.results]
    own = chat or ([said(output)] if isinstance(output, str) else [])
    asked = max((at for at, message in enumerate(own) if message.role == USER), default=0)
    return found | {"thoughts": "\n\n".join(each for message in own[asked:] for each in message.thoughts) or None}


def with_derived(given: dict[str, Any]) -> dict[str, Any]:
    """A field that cannot be derived has the error as its value, for whoever reads that field to raise."""
    messages, output = given.get("messages"), given.get("output")
    try:
        derived = _of_a_chat(messages, output)
    except Unreadable as error:
        derived = dict.fromkeys(DERIVED[1:], Unreadable(f"the item's chat cannot be read, since {error}"))
    derived["raw_output"] = output
    fields = given | {name: value for name, value in derived.items() if given.get(name) is None and value is not None}
    return fields | {"output": said(output).text} if isinstance(output, str) else fields
