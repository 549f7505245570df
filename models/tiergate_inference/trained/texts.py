"""The texts that a trained judge reads in an item, and the fingerprints by which it knows them again."""

import hashlib
import json
import unicodedata
from collections.abc import Sequence

from jmespath.exceptions import JMESPathError

from tiergate_models.errors import Error
from tiergate_models.item.item import Item, conversation_of, is_blank, text_at
from tiergate_models.item.replies.conversation import answer_in
from tiergate_models.item.replies.messages import Unreadable


class NoText(Error):
    """The item lacks a field that the judge reads."""


def _as_text(value: object) -> str:
    if isinstance(value, list):
        return "\n".join(map(_as_text, value))
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _text(item: Item, path: str) -> str:
    try:
        chat = conversation_of(item) if path == "messages" else []
        value = [f"{turn.role}: {turn.text}" for turn in chat if turn.text] or text_at(item, path)
    except (JMESPathError, Unreadable) as error:
        raise NoText(f'it cannot read "{path}" in this item: {error}') from None
    if is_blank(value):
        raise NoText(f'it reads "{path}", which is missing or blank in this item')
    return unicodedata.normalize("NFKC", _as_text(value).encode(errors="replace").decode()).strip()


def texts_of(item: Item, reads: Sequence[str]) -> list[str]:
    """The last is the one that is judged, and the others are what it is held against."""
    texts = [_text(item, path) for path in reads]
    if reads[-1] == "messages" and conversation_of(item) and not answer_in(conversation_of(item)):
        raise NoText('it reads "messages", which do not end with an answer in this item')
    return texts


def fingerprint(value: object) -> int:
    """Blind to case and spacing, which a trip through a spreadsheet may change."""
    parts = value if isinstance(value, list) else [value]
    plain = [" ".join(_as_text(part).casefold().split()) for part in parts]
    return int.from_bytes(hashlib.sha256(json.dumps(plain).encode()).digest()[:8])


def group_of(item: Item, path: str) -> int | None:
    try:
        return fingerprint(_text(item, path))
    except NoText:
        return None
