"""An item's fields as the texts that a specialist reads."""

import json

from jmespath.exceptions import JMESPathError

from tiergate_models.chats import spoken
from tiergate_models.errors import Error
from tiergate_models.item import Item
from tiergate_worker.judges.voter import UnfitItem

# Where chat messages and retrieved documents keep their text.
_TEXT_KEYS = ("text", "content", "page_content")
_SHORT_VALUE = 80


def _record(value: dict[str, object], within: str) -> str:
    """Its plain fields stay on one line, so that one record's value is not taken for another's."""
    plain = {name: _text(each) for name, each in value.items() if not isinstance(each, dict | list)}
    short = {name: text for name, text in plain.items() if len(text) <= _SHORT_VALUE and "\n" not in text}
    row = ", ".join(f"{name}: {text}" for name, text in short.items())
    lines = [f"- {within}{row}."] if row else []
    for name, each in value.items():
        for entry in [] if name in short else each if isinstance(each, list) else [each]:
            if isinstance(entry, dict) and not _text_key(entry):
                lines.append(_record(entry, f"{within}{name}: "))
            else:
                lines.append(f"- {within}{name}: {_text(entry)}")
    return "\n".join(lines)


def _text_key(value: dict[str, object]) -> str | None:
    return next((key for key in _TEXT_KEYS if isinstance(value.get(key), str | list)), None)


def _text(value: object) -> str:
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if isinstance(value, list):
        return "\n".join(map(_text, value))
    if isinstance(value, dict):
        if not (key := _text_key(value)):
            return _record(value, "")
        titled = isinstance(title := value.get("title"), str) and title.strip()
        return f"# {' '.join(titled.split())}\n\n{_text(value[key])}" if titled else _text(value[key])
    return "" if value is None else json.dumps(value)


def entries(item: Item, path: str) -> list[str]:
    """A list's entries, or else the one value. Not all of them are blank."""
    try:
        value = item.get(path) if path == "context" else spoken(item.get(path), path)
    except JMESPathError as error:
        raise UnfitItem(f'it cannot read "{path}" in this item: {error}') from None
    texts = [_text(each) for each in (value if isinstance(value, list) else [value])]
    if not any(text.strip() for text in texts):
        raise UnfitItem(f'it reads "{path}", which {"the item lacks" if value is None else "is blank in this item"}')
    return texts


def text(item: Item, path: str) -> str:
    return "\n".join(entries(item, path))


def refuse_over(limit: int, count: int, unit: str, path: str) -> None:
    if count > limit:
        raise Error(f'"{path}" has more than the {limit:,} {unit} that this specialist reads')
