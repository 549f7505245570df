"""A text's Markdown blocks as plain text, with the way back to each character's place."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.token import Token

Kind = Literal["prose", "heading", "entry", "row", "code"]

# Indented text is seldom code, a definition would hide its line, and joined text loses its escapes' places.
_PARSER = (
    MarkdownIt("commonmark", {"html": False})
    .enable(["table", "strikethrough"])
    .disable(["code", "reference", "text_join"])
)
_LINK_END = re.compile(r"\]\((?:[^()]|\([^()]*\))*\)|>")
_RULE = re.compile(r"[\W\d_]*")


@dataclass
class Block:
    kind: Kind
    start: int
    end: int
    depth: int = 0
    """How many lists it is in."""
    text: str = ""
    cells: tuple[tuple[str, str], ...] = ()
    """A row's values, each after the heading of its column."""
    links: list[tuple[int, str]] = field(default_factory=list)
    bold: list[tuple[int, int]] = field(default_factory=list)
    code: set[int] = field(default_factory=set)
    """Links, bold stretches and inline code go by their places in `text`."""
    _pieces: list[tuple[int, int]] = field(default_factory=list)

    def place(self, at: int) -> int:
        """Where the character at this place of `text` stands in the source."""
        own, source = self._pieces[bisect_right(self._pieces, at, key=lambda piece: piece[0]) - 1]
        return min(source + at - own, self.end - 1)

    def read(self, inline: Token, source: str) -> "Block":
        cursor, opened, length, texts = self.start, 0, 0, []
        struck = 0
        for token in _flat(inline.children or ()):
            text = "\n" if token.type.endswith("break") else token.content
            if token.type == "link_open":
                self.links.append((length, str(token.attrs["href"])))
            elif token.type == "link_close" and (end := _LINK_END.search(source, cursor, self.end)):
                cursor = end.end()
            elif token.type == "strong_open":
                opened = length
            elif token.type == "strong_close":
                self.bold.append((opened, length))
            elif token.tag == "s":
                struck += token.nesting
            elif text and not struck:
                self.code.update(range(length, length + len(text)) if token.type == "code_inline" else ())
                written = token.markup if token.type == "text_special" else text
                found = source.find(written, cursor, self.end)
                self._pieces.append((length, max(found, cursor)))
                cursor = found + len(written) if found >= 0 else cursor
                texts.append(text)
                length += len(text)
        self.text = "".join(texts)
        return self


def _flat(tokens: Sequence[Token]) -> Iterator[Token]:
    for token in tokens:
        yield from _flat(token.children or ()) if token.type == "image" else [token]


def _verbatim(kind: Kind, source: str, start: int, end: int) -> Block:
    return Block(kind, start, end, text=source[start:end], _pieces=[(0, start)])


def _parsed(source: str, lines: Sequence[int]) -> Iterator[Block]:
    depth, columns, row = 0, list[str](), list[Block]()
    tokens = _PARSER.parse(source)
    for before, token in zip([None, *tokens], tokens, strict=False):
        first, last = token.map or (0, 0)
        if token.type.startswith("list_item"):
            depth += token.nesting
        elif token.type == "fence":
            yield Block("code", lines[first], lines[first + 1])
            inside = range(first + 1, min(first + 1 + len(token.content.splitlines()), last))
            yield from (_verbatim("code", source, lines[n], lines[n + 1]) for n in inside)
        elif token.type == "inline" and before and before.tag in ("th", "td"):
            row.append(Block("row", lines[first], lines[last]).read(token, source))
        elif token.type == "inline" and before:
            kind: Kind = "heading" if before.type == "heading_open" else "entry" if depth else "prose"
            yield Block(kind, lines[first], lines[last], depth).read(token, source)
        elif token.type == "tr_close":
            whole = Block("row", row[0].start, row[0].end, depth, links=[link for cell in row for link in cell.links])
            if before and before.tag == "th":
                columns = [cell.text for cell in row]
            else:
                whole.cells = tuple(zip(columns, (cell.text for cell in row), strict=True))
            yield whole
            row = []
        elif token.type == "table_close" and before and before.type == "thead_close":
            yield Block("row", whole.start, whole.end, depth, cells=tuple(("", name) for name in columns))


def blocks(source: str) -> Iterator[Block]:
    """In order. Lines that the parser drops, as it does when lists nest too deeply, are given as they stand."""
    lines = [0, *(found.end() for found in re.finditer(r"\r\n?|\n", source)), len(source)]
    reached = 0
    for block in [*_parsed(source, lines), Block("prose", len(source), len(source))]:
        if not _RULE.fullmatch(source, reached, max(block.start, reached)):
            yield _verbatim("prose", source, reached, block.start)
        reached = block.end
        if block.text.strip() or block.cells:
            yield block
