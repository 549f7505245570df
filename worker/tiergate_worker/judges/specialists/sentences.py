"""A text's sentences, each with its place in the text and without its Markdown."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

import sentencex

# A longer sentence is split, so that the model's input still has room for a passage.
MAX_CHARACTERS = 600
# The splitter's time grows faster than its input, so it is given this much at once.
_AT_ONCE = 4000

Kind = Literal["prose", "heading", "entry", "row", "code"]

_FENCE = re.compile(r"\s*(?:```|~~~)[^`]*$")
_MARKER = re.compile(r"[\s>]*(?:(?P<heading>#{1,6})\s+|(?P<entry>[-*+•]|\d{1,2}[.)])\s+(?:\[[ xX]\]\s+)?|(?P<row>\|))?")
_RULE = re.compile(r"[\s|:=*_-]*")
_LINK = re.compile(r"!?\[([^\[\]]*)\]\([^()\s]*\)")
_CITATION = re.compile(r" ?\[(?:\^|[A-Za-z]+ ?)?\d{1,2}(?:, ?\d{1,2})*\]")
_EMPHASIS = re.compile(r"\*\*|`|(?<!\w)[*_]{1,2}(?=\S)|(?<=\S)[*_]{1,2}(?!\w)")
_BOLD_LINE = re.compile(r"\*\*[^*.]+\*\*")
_CUTS = (re.compile(r".*[;:。，]\s?", re.S), re.compile(r".*,\s", re.S), re.compile(r".*\s", re.S))  # noqa: RUF001


class Sentence(NamedTuple):
    start: int
    end: int
    text: str
    kind: Kind = "prose"


def _plain(text: str) -> str:
    return " ".join(_EMPHASIS.sub("", _CITATION.sub("", _LINK.sub(r"\1", text))).split())


def _blocks(text: str) -> Iterator[tuple[int, int, Kind]]:
    """A line is a block of its own, unless it carries on a sentence that was wrapped."""
    block: tuple[int, int, Kind] | None = None
    fenced, end = False, 0
    for line in text.splitlines(keepends=True):
        start, end = end, end + len(line)
        marker = _MARKER.match(line)
        assert marker is not None
        body = line[marker.end() :].strip()
        fenced ^= (fence := bool(_FENCE.match(line)))
        kind: Kind = "code" if fenced else marker.lastgroup or "prose"  # type: ignore[assignment]
        if block and kind == "prose" and block[2] in ("prose", "entry") and body[:1].islower():
            block = (block[0], end, block[2])
            continue
        if block:
            yield block
        if fence or _RULE.fullmatch(line):
            block = None
        else:
            block = (start + marker.end(), end, "heading" if kind == "prose" and _BOLD_LINE.fullmatch(body) else kind)
    if block:
        yield block


def _spans(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    while start < end:
        stop = min(start + _AT_ONCE, end)
        found = sentencex.get_sentence_boundaries("en", re.sub(r"\s", " ", text[start:stop]))
        ends = [start + each["end_index"] for each in found[:-1]]
        # The last sentence may continue past `stop`, so it is left for the next round.
        for last in ends if ends and stop < end else [*ends, stop]:
            yield start, last
            start = last


def _parts(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    while end - start > MAX_CHARACTERS:
        stop = start + MAX_CHARACTERS
        cut = next(
            (found.end() for each in _CUTS if (found := each.match(text, start + MAX_CHARACTERS // 2, stop))), stop
        )
        yield start, cut
        start = cut
    yield start, end


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in row.strip(" |").split("|")]


def sentences(text: str) -> Iterator[Sentence]:
    """A table's row is one sentence, in which each cell follows the heading of its column."""
    columns: list[str] = []
    for first, last, kind in _blocks(text):
        if kind != "row":
            columns = []
        elif not columns and re.match(r"[ |:]*--[ |:-]*\r?\n", text[last : last + _AT_ONCE]):
            columns = _cells(_plain(text[first:last]))
            continue
        for whole in _spans(text, first, last) if kind in ("prose", "entry") else [(first, last)]:
            for start, end in _parts(text, *whole):
                raw = text[start:end]
                plain = _plain(raw)
                if kind == "row" and len(cells := _cells(plain)) == len(columns):
                    plain = ", ".join(f"{name}: {cell}".strip(": ") for name, cell in zip(columns, cells, strict=True))
                if any(map(str.isalnum, plain)):
                    yield Sentence(end - len(raw.lstrip()), start + len(raw.rstrip()), plain, kind)


_PRONOUN = re.compile(r"(?:\w+, )?(?:it|its|they|their|he|his|she|her|this|these|that|those|both)\b", re.I)


def leans_back(sentence: str) -> bool:
    """Whether it begins with a pronoun, and so needs the sentence before it to say what it is about."""
    return bool(_PRONOUN.match(sentence))
