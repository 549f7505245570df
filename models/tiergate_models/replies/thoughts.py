"""Parting a model's text into what it thought and what it answered."""

import re
from collections.abc import Iterator

from tiergate_models.replies.messages import Part, Text, Thought, call, parsed

_ANY_NAME, _THINK = r"(?:\w+:)?(?:think|thinking|thoughts?|reasoning)", r"(?:\w+:)?think(?:ing)?"
_OTHER_OPENINGS = r"\[THINK\]|◁think▷|<\|(?:begin_of_thought|START_THINKING)\|>|<\|channel>thought"
_OTHER_CLOSINGS = r"\[/THINK\]|◁/think▷|<\|(?:end_of_thought|END_THINKING)\|>|<channel\|>"
OPENING = re.compile(rf"<{_ANY_NAME}>|{_OTHER_OPENINGS}", re.IGNORECASE)
CLOSING = re.compile(rf"</{_ANY_NAME}>|{_OTHER_CLOSINGS}", re.IGNORECASE)
# Past the start of a reply, `<reasoning>` is more likely part of an answer in XML. Code is matched so as to skip it.
_FURTHER_ON = re.compile(
    rf"```.*?```|`[^`\n]*`|(?P<opening><{_THINK}>|{_OTHER_OPENINGS})|(?P<closing></{_THINK}>|{_OTHER_CLOSINGS})",
    re.IGNORECASE | re.DOTALL,
)
_QUOTES = tuple("\"'`")

_CHANNEL = re.compile(r"(?:to=(?P<early>[\w.-]+)\s*)?<\|channel\|>(?P<header>[^\n]{1,200}?)<\|message\|>")
_CHANNEL_END = re.compile(r"<\|(?:end|return|call|start)\|>")
# Harmony, from a server that drops its special tokens.
_BARE_CHANNELS = re.compile(r"(?:assistant)?analysis(?P<thought>.*?)assistantfinal", re.DOTALL)


def _quoted(text: str, tag: re.Match[str]) -> bool:
    return text.endswith(_QUOTES, 0, tag.start()) and text.startswith(_QUOTES, tag.end())


def _mentioned(text: str, tag: re.Match[str]) -> bool:
    """Whether the tag stands in a sentence as a word does."""
    before, after = text[max(tag.start() - 2, 0) : tag.start()], text[tag.end() : tag.end() + 2]
    return _quoted(text, tag) or bool(re.fullmatch(r"[\w,] ", before) and re.match(r" [a-z]|[.,;:)]", after))


def _tagged(text: str) -> Iterator[Part]:
    done = at = 0
    leading = OPENING.match(text, len(text) - len(text.lstrip()))
    while tag := leading or _FURTHER_ON.search(text, at):
        at = tag.end()
        if leading or (tag["opening"] and not _mentioned(text, tag)):
            end = next((each for each in CLOSING.finditer(text, at) if not _quoted(text, each)), None)
            yield Text(text[done : tag.start()])
            yield Thought(text[at : end.start() if end else None].strip())
            done = at = end.end() if end else len(text)
        elif tag["closing"] and not _mentioned(text, tag):  # The chat template opened the thought.
            yield Thought(text[done : tag.start()].strip())
            done = at
        leading = None
    yield Text(text[done:])


def in_channels(text: str) -> bool:
    """Whether the text is in Harmony's form, which has tool calls too."""
    return (found := _CHANNEL.search(text, 0, 300)) is not None and text[: found.start()].strip() in (
        "",
        "<|start|>assistant",
    )


def _channels(text: str) -> Iterator[Part]:
    headers = list(_CHANNEL.finditer(text))
    for header, following in zip(headers, [*headers[1:], None], strict=True):
        body = _CHANNEL_END.split(text[header.end() : following.start() if following else None])[0]
        recipient = re.search(r"to=([\w.-]+)", header["header"])
        if tool := recipient[1] if recipient else header["early"]:
            yield call(tool.removeprefix("functions."), body)
        else:
            yield Text(body) if header["header"].startswith("final") else Thought(body.strip())


def parts_of(text: str) -> list[Part]:
    """A text without a thought is one part, unchanged. A thought that never ends leaves no answer."""
    if in_channels(text):
        return list(_channels(text))
    if bare := _BARE_CHANNELS.match(text):
        return [Thought(bare["thought"].strip()), Text(text[bare.end() :].strip())]
    if not (OPENING.search(text) or CLOSING.search(text)) or parsed(text) is not text:
        return [Text(text)]
    parts = list(_tagged(text))
    if not (thoughts := [part for part in parts if isinstance(part, Thought)]):
        return [Text(text)]
    said = (part.text.strip() for part in parts if isinstance(part, Text))
    return [*thoughts, Text("\n".join(filter(None, said)))]
