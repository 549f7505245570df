"""What the built-in checks share: reading a field, and saying what was found."""

import json
import unicodedata
from typing import Any

from tiergate_models.item.item import Item, is_blank, text_at
from tiergate_models.item.replies import reader
from tiergate_models.item.replies.conversation import all_said, texts_in
from tiergate_models.item.replies.messages import parsed
from tiergate_models.registry import FromItem
from tiergate_models.verdict import CheckResult

MAX_OFFENDERS = 50
_PLAIN_MARKS = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201a\u201b\u02bc", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u201f\u00ab\u00bb", '"')
    | dict.fromkeys("\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}", " ")
    | dict.fromkeys("\N{HYPHEN}\N{NON-BREAKING HYPHEN}", "-")
)


def normal(value: Any) -> Any:
    """With all of its text in Unicode's composed form."""
    if isinstance(value, dict):
        return {normal(key): normal(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return list(map(normal, value))
    return unicodedata.normalize("NFC", value) if isinstance(value, str) else value


def read(item: Item, field: str) -> Any:
    """The one way in which checks see a field: a chat is its text, and text is in one normal form."""
    return normal(text_at(item, field))


def folded(text: str) -> str:
    """Without case, and with typographic quotes, spaces and hyphens as plain ones."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).casefold()).translate(_PLAIN_MARKS)


def also_said(item: Item, field: str) -> list[str]:
    """Where else in a chat something forbidden may stand."""
    value = item.get(field)
    chat = reader.read(item.get("raw_output", item.get("messages")) if field == "output" else value)
    # JSON text may spell a letter as an escape.
    decoded = () if chat or not isinstance(value, str) or (inner := parsed(value)) is value else texts_in(inner)
    return [normal(text) for text in (*all_said(chat), *decoded)]


def entries_of(value: object) -> list[Any]:
    """A list's entries, or the one value."""
    if isinstance(value, FromItem):
        return [each for each in value if not is_blank(each)]
    return value if isinstance(value, list) else [value]


def brief(value: object) -> str:
    if value is None:
        return "missing"
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 80 else f"{text[:79]}…"


def as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def missing(field: str) -> CheckResult:
    return CheckResult(passed=False, message=f"{field} is missing", evidence={"actual": None})
