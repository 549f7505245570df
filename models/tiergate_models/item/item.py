"""The thing under evaluation."""

import re
from contextlib import suppress
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, Literal

from jmespath.exceptions import JMESPathError
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from tiergate_models.item.expressions import parsed, search
from tiergate_models.item.replies.conversation import answered, as_plain_reply, spoken
from tiergate_models.item.replies.fields import DERIVED, with_derived
from tiergate_models.item.replies.messages import Message, Unreadable
from tiergate_models.item.replies.reader import read


def valid_path(path: str) -> str:
    try:
        parsed(path)
    except (JMESPathError, RecursionError, ValueError):
        hint = f"; a name with spaces or dashes needs quotes: '\"{path}\"'" if re.fullmatch(r"[\w -]+", path) else ""
        raise ValueError(f'"{path}" is not a JMESPath expression{hint}') from None
    return path


class Reads(Enum):
    """What a suite takes a field for, which decides how a spreadsheet's cell is read."""

    ANY = auto()
    NUMBER = auto()
    STRUCTURE = auto()
    CONDITION = auto()
    """An expression whose comparisons say which of its fields are numbers."""


FieldPath = Annotated[str, AfterValidator(valid_path), Reads.ANY]
"""A JMESPath expression that picks a value out of an item."""
NumberPath = Annotated[str, AfterValidator(valid_path), Reads.NUMBER]
StructurePath = Annotated[str, AfterValidator(valid_path), Reads.STRUCTURE]
ConditionPath = Annotated[str, AfterValidator(valid_path), Reads.CONDITION]

SOURCE_FIELDS = ("context", "reference")
"""The fields that an output is compared with."""

Identifier = Annotated[str, Field(min_length=1, max_length=256, pattern=r"^[^\x00]*$")]
"""Callers' own names for things. PostgreSQL's text cannot hold NUL."""


def _number_as_text(value: object) -> object:
    return str(value) if type(value) in (int, float) else value


def _boolean_as_number(value: object) -> object:
    return int(value) if isinstance(value, bool) else value


_ON_REQUEST = ("raw_output", "thoughts")
"""A path must name these, so that `@` shows no judge a thought."""


def _readable(value: Any) -> Any:
    if isinstance(value, Unreadable):
        raise value
    return value


class Item(BaseModel):
    """A JSON object. Fields beyond the known ones are kept, and read like them.

    Where it lacks `input`, `output`, `tool_calls` or `tool_results`, they follow from its `messages`.
    A model's thought is taken out of a text `output`, and kept as `thoughts`.
    """

    model_config = ConfigDict(extra="allow", frozen=True)

    id: Annotated[Identifier | None, BeforeValidator(_number_as_text)] = None
    input: Any = None
    output: Any = None
    context: Any = None
    reference: Any = None
    label: Annotated[Literal[0, 1] | None, BeforeValidator(_boolean_as_number)] = None

    @cached_property
    def _given(self) -> dict[str, Any]:
        known = {name: self.__dict__[name] for name in Item.model_fields if name in self.model_fields_set}
        return known | (self.model_extra or {})

    @cached_property
    def _data(self) -> dict[str, Any]:
        return with_derived(self._given)

    @cached_property
    def _without_thoughts(self) -> dict[str, Any]:
        return {name: value for name, value in self._data.items() if name in self._given or name not in _ON_REQUEST}

    if not TYPE_CHECKING:

        def __getattribute__(self, name: str) -> Any:
            # On demand, so that accepting an item does not cost a reading of its chat.
            if name in DERIVED and name in self._data:
                return _readable(self._data[name])
            return super().__getattribute__(name)

    def get(self, path: str, default: Any = None) -> Any:
        """The value at a JMESPath expression, or `default` where it is null or missing."""
        for name in DERIVED:
            if isinstance(self._data.get(name), Unreadable) and re.search(rf"(?<![\w.]){name}\b", path):
                raise self._data[name]
        value = search(path, self._data if any(name in path for name in _ON_REQUEST) else self._without_thoughts)
        return default if value is None else value

    def __getitem__(self, name: str) -> Any:
        return _readable(self._data[name])

    def __contains__(self, name: str) -> bool:
        return name in self._data


def fields_of(item: Item) -> dict[str, Any]:
    """The item as the JSON object that it was made from."""
    return item._given


def readable_fields(item: Item) -> dict[str, Any]:
    """The item's fields, including those derived from its chat."""
    return item._data


def text_at(item: Item, path: str) -> Any:
    """The field as checks and judges see it: a reply is its answer, and a chat in `input` or `context` its turns."""
    value = item.get(path)
    try:
        # The answer in a chat has been read already, and may itself be JSON that looks like a chat.
        return value if path == "output" and item._given.get(path) is None else spoken(value, path)
    except Unreadable as error:
        raise Unreadable(f"{path} cannot be read, since {error}") from None


def conversation_of(item: Item) -> list[Message]:
    """The item's `messages`, with its own `output` as their last answer."""
    chat = read(item.get("messages"))
    return answered(chat, item._given.get("output")) if chat else []


def unlabelled(item: Item) -> Item:
    """The item as a judge may see it."""
    return Item.model_validate({name: value for name, value in fields_of(item).items() if name != "label"})


def is_blank(value: object) -> bool:
    """Whether the value is null, white space, a message of only white space, or a list of such values."""
    if isinstance(value, list):
        return all(map(is_blank, value))
    with suppress(Unreadable):
        value = as_plain_reply(value)
    return value is None or (isinstance(value, str) and not value.strip())


def lacks(item: Item, path: str) -> bool:
    """Whether the field is missing. A blank `context` or `reference` counts as missing; a blank output does not."""
    value = item.get(path)
    return is_blank(value) if path in SOURCE_FIELDS else value is None


def holds(item: Item, condition: str) -> bool:
    """Whether the condition is true by JMESPath's rules, in which 0 is true. A blank source field is false."""
    value = item.get(condition)
    return not (value is False or value in (None, "", [], {}) or (condition in SOURCE_FIELDS and is_blank(value)))
