"""A text's sentences, each with its place in the text, and with the heading and the line that introduce it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import sentencex

from tiergate_worker.judges.specialists.text.citations import blanked, tidied
from tiergate_worker.judges.specialists.text.markdown import Block, Kind, blocks

# A longer sentence is split, so that the model's input still has room for a passage.
MAX_CHARACTERS = 600
# The splitter's time grows faster than its input, so it is given this much at once.
_AT_ONCE = 4000
LABEL_WORDS = 6
_WRAPPED_AFTER = 60

_BULLET = re.compile(r"\s*(?:[•◦▪‣·✓✔✅\N{EN DASH}]\ufe0f?|\d{1,2}[.)](?=\s)|Step \d{1,2}:|\[[ xX]\])\s*")
_CUTS = (re.compile(r".*[;:。，]\s?", re.S), re.compile(r".*,\s", re.S), re.compile(r".*\s", re.S))  # noqa: RUF001
_PRONOUN = re.compile(
    r"(?:\w+, )?(?!it(?:.s| is) (?:also )?\w+ (?:to|that|noting) )"
    r"(?:it|its|they|their|he|his|she|her|this|these|that|those|both"
    r"|es|er|dies(?:e[rs]?)?|ils?|elles?|cela|celle-ci|esto|est[ae]s?)\b",
    re.I,
)


class Sentence(NamedTuple):
    start: int
    end: int
    text: str
    kind: Kind = "prose"
    title: str = ""
    """The heading that it stands under."""
    lead: str = ""
    """The line that introduces its list, or the bold label that opens its paragraph."""
    links: tuple[str, ...] = ()
    cells: tuple[tuple[str, str], ...] = ()


def _lines(text: str) -> Iterator[tuple[int, int]]:
    """A line stands alone, unless the next one carries on a sentence that was wrapped."""
    start = 0
    for line in re.finditer(r"([^\n]*+)\n(?=(?!\w{1,80}:)(.)|)|[^\n]+", text):
        before, after = (line[1] or "").rstrip(), line[2] or ""
        unfinished = before[-1:].isalnum() or before.endswith(",")
        if not (after.islower() or (unfinished and len(before) > _WRAPPED_AFTER and after.isalnum())):
            yield start, line.end()
            start = line.end()


def _spans(text: str, start: int, end: int, language: str) -> Iterator[tuple[int, int]]:
    while start < end:
        stop = min(start + _AT_ONCE, end)
        found = sentencex.get_sentence_boundaries(language, re.sub(r"\s", " ", text[start:stop]))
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


def _placed(block: Block, source: str, start: int, end: int) -> tuple[int, int]:
    """The place of a stretch of the block's text, with the marks of emphasis that touch it."""
    raw = block.text[start:end]
    first, last = block.place(end - len(raw.lstrip())), block.place(start + len(raw.rstrip()) - 1) + 1
    while first > block.start and source[first - 1] in "*`[" and source[first - 2 : first] != "![":
        first -= 1
    while last < block.end and source[last] in "*`":
        last += 1
    return first, last


def _row(block: Block, source: str) -> Iterator[Sentence]:
    cells = tuple((tidied(name), tidied(blanked(cell))) for name, cell in block.cells)
    text = ", ".join(f"{name}: {cell}".lstrip(": ") for name, cell in cells if cell)
    end, links = block.start + len(source[block.start : block.end].rstrip()), tuple(link for _, link in block.links)
    for first, last in _parts(text, 0, len(text)):
        yield Sentence(block.start, end, text[first:last], "row", links=links, cells=() if first else cells)


def _in_block(block: Block, source: str, language: str) -> Iterator[Sentence]:
    is_code = block.kind == "code"
    text, bold, links = block.text if is_code else blanked(block.text, block.code), dict(block.bold), block.links[::-1]
    for first, last in _lines(text):
        kind, label = block.kind, ""
        if not is_code and (bullet := _BULLET.match(text, first, last)):
            kind, first = "entry", bullet.end()
        strong, rest = text[first : bold.get(first, first)], text[bold.get(first, first) : last]
        if strong and not rest.strip().strip(":") and not strong.endswith((".", "!")) and kind == "prose":
            kind = "heading"
        elif rest.strip() and len(strong.split()) <= LABEL_WORDS and re.search("[.:]", strong[-1:] + rest[:1]):
            label = strong.rstrip(".:")
        spans = [(first, last)] if is_code else [*_spans(text, first + len(strong) * bool(label), last, language)]
        for n, (begin, stop) in enumerate(spans):
            for start, end in _parts(text, begin if n else first, stop):
                own = []
                while links and links[-1][0] < end:
                    own.append(links.pop()[1])
                if any(map(str.isalnum, plain := tidied(text[start:end]))):
                    place = _placed(block, source, start, end)
                    yield Sentence(*place, plain, kind, lead=label if n else "", links=tuple(own))


def _introduces(sentence: Sentence) -> bool:
    short = len(sentence.text.split()) <= LABEL_WORDS and sentence.text[-1].isalnum()
    return len(sentence.text) < MAX_CHARACTERS / 2 and (sentence.text[-1] in ":\N{FULLWIDTH COLON}" or short)


def sentences(source: str, language: str = "en") -> Iterator[Sentence]:
    """A table's row is one sentence, in which each cell follows the heading of its column."""
    if len(bare := source.strip()) < MAX_CHARACTERS and re.fullmatch(r"\W*\d[\W\d]*", bare):
        # As Markdown, "45." would be an empty list and "[1, 2]" a citation.
        yield Sentence(start := source.index(bare), start + len(bare), " ".join(bare.strip("*`").split()))
        return
    title, leads = "", dict[int, str]()
    for block in blocks(source):
        for sentence in _row(block, source) if block.cells else _in_block(block, source, language):
            depth = max(block.depth, sentence.kind in ("entry", "row", "code"))
            leads = {at: lead for at, lead in leads.items() if at < depth}
            if sentence.kind == "heading":
                title = ""
            yield sentence._replace(title=title, lead=sentence.lead or next(reversed(leads.values()), ""))
            if sentence.kind == "heading":
                title = sentence.text.rstrip(":") if len(sentence.text) < MAX_CHARACTERS / 4 else ""
            elif sentence.kind in ("prose", "entry") and _introduces(sentence):
                leads[depth] = sentence.text.rstrip(":\N{FULLWIDTH COLON}")


def leans_back(sentence: str) -> bool:
    """Whether it begins with a pronoun, and so needs the sentence before it to say what it is about."""
    return bool(_PRONOUN.match(sentence))
