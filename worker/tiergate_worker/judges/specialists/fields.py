"""An item's fields as the texts that a specialist reads."""

from collections.abc import Callable

from jmespath.exceptions import JMESPathError

from tiergate_models.errors import Error
from tiergate_models.item.item import Item, text_at
from tiergate_models.item.replies.messages import USER, Unreadable
from tiergate_models.item.replies.reader import read
from tiergate_worker.judges.specialists.text.records import Prose, Row, pieces
from tiergate_worker.judges.voter import UnfitItem

_MESSAGE_CHARACTERS = 20_000


def given(item: Item, path: str, getter: Callable[[Item, str], object] = Item.get) -> object:
    try:
        return getter(item, path)
    except (JMESPathError, Unreadable) as error:
        raise UnfitItem(f'it cannot read "{path}" in this item: {error}') from None


def _value(item: Item, path: str) -> object:
    return given(item, path) if path in ("context", "tool_results") else given(item, path, text_at)


def _blank(path: str, value: object) -> UnfitItem:
    return UnfitItem(f'it reads "{path}", which {"the item lacks" if value is None else "is blank in this item"}')


def _text(value: object, path: str) -> str:
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    found = _pieces(value, path)
    titled = (f"{each.about}: {each.text}" if isinstance(each, Prose) and each.about else each.text for each in found)
    return "\n\n".join(titled)


def _pieces(value: object, path: str) -> list[Row | Prose]:
    # Every field of a tool's result is a fact, even beside one that is called `text`.
    return list(pieces(value, documents=path != "tool_results"))


def source(item: Item, path: str) -> list[Row | Prose]:
    """The field's prose and rows. Raises UnfitItem if it has none."""
    if not (found := _pieces(value := _value(item, path), path)):
        raise _blank(path, value)
    return found


def sources(item: Item, path: str) -> list[list[Row | Prose]]:
    """The same, apart for each entry of a list."""
    value = _value(item, path)
    if not any(found := [_pieces(each, path) for each in (value if isinstance(value, list) else [value])]):
        raise _blank(path, value)
    return found


def entries(item: Item, path: str) -> list[str]:
    """The field's texts: one for each entry of a list, or else just one. Raises UnfitItem if all are blank."""
    value = _value(item, path)
    texts = [_text(each, path) for each in (value if isinstance(value, list) else [value])]
    if not any(text.strip() for text in texts):
        raise _blank(path, value)
    return texts


def text(item: Item, path: str) -> str:
    return "\n".join(entries(item, path))


def from_the_user(item: Item) -> str:
    """The end of what the user wrote, in `input` or in the chat. The assistant's own earlier turns are no source."""
    chat = read(item.input) or read(item.get("messages"))
    said = "\n\n".join(turn.text for turn in chat if turn.role == USER) if chat else _text(item.input, "input")
    return _text(said[-_MESSAGE_CHARACTERS:], "input")


def refuse_over(limit: int, count: int, unit: str, path: str) -> None:
    if count > limit:
        raise Error(f'"{path}" has more than the {limit:,} {unit} that this specialist reads')
