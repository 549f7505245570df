"""Parting a model's text into what it thought and what it answered."""

import re
from collections.abc import Iterator

from tiergate_models.item.replies.messages import Part, Text, Thought, call, parsed

_ANY_NAME, _THINK = r"(?:\w+:)?(?:think|thinking|thoughts?|reasoning)", r"(?:\w+:)?think(?:ing)?"
_PAIRS = {
    "[think]": "[/think]",
    "◁think▷": "◁/think▷",
    "<|begin_of_thought|>": "<|end_of_thought|>",
    "<|start_thinking|>": "<|end_thinking|>",
    "<|channel>thought": "<channel|>",
}
_OPENINGS, _CLOSINGS = ("|".join(map(re.escape, marks)) for marks in (_PAIRS, _PAIRS.values()))
OPENING = re.compile(rf"<{_ANY_NAME}>|{_OPENINGS}", re.IGNORECASE)
CLOSING = re.compile(rf"</{_ANY_NAME}>|{_CLOSINGS}", re.IGNORECASE)
# Past the start of a reply, `<reasoning>` is more likely part of an answer in XML. A fence is matched so as to skip it.
_FURTHER_ON = re.compile(
    rf"^ *(?P<fence>```|~~~).*?(?:^ *(?P=fence)|\Z)"
    rf"|(?P<opening><{_THINK}>|{_OPENINGS})|(?P<closing></{_THINK}>|{_CLOSINGS})",
    re.IGNORECASE | re.DOTALL | re.MULTILINE,
)
_OPENS_A_THOUGHT = re.compile(r"(?:\n ?|[.!?。] ?|</\w+>)\Z")
_NAMES_A_TAG = re.compile(
    r"(?:\b(?:the|an?|with|is|and|or|of|on|at|by|tag|until|after|before) |[\s(=,][\"'`]|[(“\u2018|]\s?|\*\*)\Z", re.I
)
_CALLED_A_TAG = re.compile(r" ?(?:tags?\b|tokens?\b|标签)")

_CHANNEL = re.compile(r"(?:to=(?P<early>[\w.-]+)\s*)?<\|channel\|>(?P<header>[^\n]{1,200}?)<\|message\|>")
_CHANNEL_END = re.compile(r"<\|(?:end|return|call|start)\|>")
_NEXT_CHANNEL = "<|end|><|start|>assistant<|channel|>"
# Harmony without its special tokens, and what Ollama's command and Open WebUI show.
_LEADING = [
    re.compile(r"(?:assistant)?analysis(?:(?=[A-Z])|(?=.*?assistantfinal))(.*?)(?:assistantfinal|\Z)", re.DOTALL),
    re.compile(r"Thinking\.\.\.\n(.*?)\.\.\.done thinking\.", re.DOTALL),
    re.compile(r'\s*<details type="reasoning"[^>]*>(.*?)(?:</details>|\Z)', re.DOTALL),
]
_AROUND_THE_ANSWER = re.compile(r"<\|(?:(?:START|END)_RESPONSE|(?:begin|end)_of_solution)\|>")


def _before(tag: re.Match[str]) -> str:
    return tag.string[max(tag.start() - 10, 0) : tag.start()]


def _end_of(opening: re.Match[str]) -> re.Match[str] | None:
    """Its own closing tag, unless that stands in quotes."""
    closing = _PAIRS.get(opening[0].lower()) or f"</{opening[0][1:]}"
    found = re.compile(re.escape(closing), re.IGNORECASE).finditer(opening.string, opening.end())
    return next((tag for tag in found if not re.search(r"[\s(][\"'`]\Z", _before(tag))), None)


def _tagged(text: str) -> Iterator[Part]:
    done, at, talks_of_tags = 0, 0, False
    leading = OPENING.match(text, len(text) - len(text.lstrip("\ufeff \t\r\n")))
    while tag := leading or _FURTHER_ON.search(text, at):
        at = tag.end()
        named = _CALLED_A_TAG.match(text, at)
        if leading or (tag["opening"] and not named and _OPENS_A_THOUGHT.search(_before(tag))):
            end = _end_of(tag)
            yield Text("" if leading else text[done : tag.start()])
            yield Thought(text[at : end.start() if end else None].strip())
            done = at = end.end() if end else len(text)
        elif tag["closing"]:  # The chat template may have opened the thought.
            ends_a_line = "\n" in (text[tag.start() - 1], text[at : at + 1])
            if not (named or _NAMES_A_TAG.search(_before(tag))) and (ends_a_line or not talks_of_tags):
                yield Thought(text[done : tag.start()].strip())
                done = at
        else:
            talks_of_tags |= bool(tag["opening"])
        leading = None
    yield Text(text[done:])


def in_channels(text: str) -> bool:
    """Whether the text is in Harmony's form, which has tool calls too."""
    first = _CHANNEL.search(text, 0, 300)
    return _NEXT_CHANNEL in text or bool(first and text[: first.start()].strip() in ("", "<|start|>assistant"))


def _channels(text: str) -> Iterator[Part]:
    headers = list(_CHANNEL.finditer(text))
    yield Thought(_CHANNEL_END.split(text[: headers[0].start() if headers else None])[0].strip())
    for header, following in zip(headers, [*headers[1:], None], strict=False):
        body = _CHANNEL_END.split(text[header.end() : following.start() if following else None])[0]
        recipient = re.search(r"to=([\w.-]+)", header["header"])
        if tool := recipient[1] if recipient else header["early"]:
            yield call(tool.removeprefix("functions."), body)
        else:
            yield Text(body) if header["header"].startswith("final") else Thought(body.strip())


def parts_of(text: str) -> list[Part]:
    """A text without a thought is one part, unchanged. A thought that never ends leaves no answer."""
    if in_channels(text) and parsed(text) is text:
        return list(_channels(text))
    if found := next(filter(None, (form.match(text) for form in _LEADING)), None):
        return [Thought(found[1].strip()), Text(text[found.end() :].strip())]
    if not (OPENING.search(text) or CLOSING.search(text)) or parsed(text) is not text:
        return [Text(text)]
    parts = list(_tagged(text))
    if not (thoughts := [part for part in parts if isinstance(part, Thought)]):
        return [Text(text)]
    said = (_AROUND_THE_ANSWER.sub("", part.text).strip() for part in parts if isinstance(part, Text))
    return [*thoughts, Text("\n".join(filter(None, said)))]
