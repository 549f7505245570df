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


def _record(value: dict[str, object], within: str, *, whole: bool = False) -> str:
    """A record as text. Its short fields share one line, so that no value is taken for another record's."""
    plain = {name: _text(each) for name, each in value.items() if not isinstance(each, dict | list)}
    short = {name: text for name, text in plain.items() if len(text) <= _SHORT_VALUE and "\n" not in text}
    row = ", ".join(f"{name}: {text}" for name, text in short.items())
    lines = [f"- {within}{row}."] if row else []
    for name, each in value.items():
        for entry in [] if name in short else each if isinstance(each, list) else [each]:
            if isinstance(entry, dict) and (whole or not _text_key(entry)):
                lines.append(_record(entry, f"{within}{name}: ", whole=whole))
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


def _result(value: object) -> str:
    """Every field of a tool's result is a fact, even beside one that is called `text`."""
    if isinstance(value, list):
        return "\n".join(map(_result, value))
    return _record(value, "", whole=True) if isinstance(value, dict) else _text(value)


def entries(item: Item, path: str) -> list[str]:
    """The field's texts: one for each entry of a list, or else just one. Raises UnfitItem if all are blank."""
    try:
        value = item.get(path) if path in ("context", "tool_results") else spoken(item.get(path), path)
    except JMESPathError as error:
        raise UnfitItem(f'it cannot read "{path}" in this item: {error}') from None
    read = _result if path == "tool_results" else _text
    texts = [read(each) for each in (value if isinstance(value, list) else [value])]
    if not any(text.strip() for text in texts):
        raise UnfitItem(f'it reads "{path}", which {"the item lacks" if value is None else "is blank in this item"}')
    return texts


def text(item: Item, path: str) -> str:
    return "\n".join(entries(item, path))


def refuse_over(limit: int, count: int, unit: str, path: str) -> None:
    if count > limit:
        raise Error(f'"{path}" has more than the {limit:,} {unit} that this specialist reads')
