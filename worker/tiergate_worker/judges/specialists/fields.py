"""An item's fields as the texts that a specialist reads."""

import json

from jmespath.exceptions import JMESPathError

from tiergate_models.errors import Error
from tiergate_models.item import Item
from tiergate_worker.judges.voter import UnfitItem

# Where chat messages and retrieved documents keep their text.
_TEXT_KEYS = ("text", "content", "page_content")


def _text(value: object) -> str:
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if isinstance(value, list):
        return "\n".join(map(_text, value))
    if isinstance(value, dict):
        if key := next((key for key in _TEXT_KEYS if isinstance(value.get(key), str | list)), None):
            return _text(value[key])
        return "\n".join(f"- {_text(name)}: {_text(each)}" for name, each in value.items())
    return "" if value is None else json.dumps(value)


def entries(item: Item, path: str) -> list[str]:
    """A list's entries, or else the one value. Not all of them are blank."""
    try:
        value = item.get(path)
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
