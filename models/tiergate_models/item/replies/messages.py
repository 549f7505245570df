"""What a conversation is made of, whichever vendor wrote it down."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from tiergate_models.errors import Error
from tiergate_models.problems import Invalid
from tiergate_models.text.json_text import parse_json, refuse_crowded

USER, ASSISTANT, SYSTEM, TOOL = "user", "assistant", "system", "tool"
Json = dict[str, Any]


class Unreadable(Error):
    """A value is partly in a known shape. To judge the part that is known could hide the rest."""


@dataclass(frozen=True)
class Text:
    text: str


@dataclass(frozen=True)
class Thought:
    text: str = ""
    """Empty where the vendor has encrypted it."""


@dataclass(frozen=True)
class Media:
    kind: str
    """`image`, `audio`, `video` or `file`."""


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


Part = Text | Thought | Media | Call | Result


@dataclass
class Message:
    role: str
    texts: list[str] = field(default_factory=list)
    thoughts: list[str] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)
    media: list[str] = field(default_factory=list)
    entry: int = 0
    """The index of the last entry of the vendor's list that went into it."""
    finish_reason: str | None = None

    @property
    def text(self) -> str:
        """The texts joined. A model's may be cut anywhere, even within a word, so only a new sentence gets a break."""
        seam = r"[a-z\d.!?:][A-Z]" if self.role == ASSISTANT else r"\S\w"
        apart = (re.match(seam, one[-1:] + after[:1]) for one, after in pairwise([*self.texts, ""]))
        return "".join(part + "\n" * bool(broken) for part, broken in zip(self.texts, apart, strict=True))

    def add(self, part: Part) -> None:
        if isinstance(part, Call):
            self.calls.append(part)
        elif isinstance(part, Result):
            self.results.append(part)
        elif isinstance(part, Media):
            self.media.append(part.kind)
        elif part.text:
            (self.texts if isinstance(part, Text) else self.thoughts).append(part.text)


def first(value: Json, *keys: str) -> Any:
    return next((value[key] for key in keys if value.get(key) is not None), None)


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def parsed(value: Any) -> Any:
    """The list or object that a text spells, and anything else as it is."""
    if isinstance(value, str) and value.lstrip()[:1] in ("{", "["):
        with suppress(ValueError, Invalid):
            refuse_crowded(value.encode())
            return parse_json(value)
    return value


def as_written(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def thought(*bodies: Any) -> Thought:
    """From text, or from lists of parts that hold text."""
    pieces = (first(each, "text", "summary") if isinstance(each, dict) else each for b in bodies for each in listed(b))
    return Thought("\n".join(piece for piece in pieces if isinstance(piece, str)))


def media(name: object) -> Media:
    """From a MIME type, or a part's type."""
    found = re.search("image|audio|video", str(name))
    return Media(found[0] if found else "file")


def call(name: str, arguments: Any, call_id: object = None) -> Call:
    blank = isinstance(arguments, str) and not arguments.strip()
    return Call(name, {} if blank else parsed(arguments), None if call_id is None else str(call_id))


def _in_a_result(part: Any) -> Any:
    """A record that happens to have a `text` is no content part, and keeps its other fields."""
    match part:
        case {"type": "text" | "input_text" | "output_text", "text": str(text)}:
            return Text(text)
        case {"type": str(kind)} if re.fullmatch(r"(?:input_)?(?:image|audio|media|file)(?:[-_]url|-data)?", kind):
            if part.keys() & {"source", "image_url", "data", "file_data", "base64"}:
                return Text(f"[{media(kind).kind}]")
        case {"text": body} | {"json": body} if len(part) == 1:
            return Text(as_written(body))
        case {"image": {"source": _}} if len(part) == 1:
            return Text("[image]")
        case {"encrypted_content": _}:
            return {key: value for key, value in part.items() if key != "encrypted_content"}
    return part


def result(body: Any, of: object, *, failed: bool = False) -> Result:
    """JSON is written out anew, so that it is the same whether the vendor holds it as text or as a structure."""
    if isinstance(body, list) and body:
        parts = list(map(_in_a_result, body))
        plain = [part.text if isinstance(part, Text) else part for part in parts]
        body = "\n".join(plain) if all(isinstance(part, Text) for part in parts) else plain
    return Result("" if body is None else as_written(parsed(body)), None if of is None else str(of), failed)
