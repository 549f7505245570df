"""The thing under evaluation."""

import re
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, Literal

from jmespath.exceptions import JMESPathError
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from tiergate_models.chats import as_plain_reply
from tiergate_models.conversations import derived_fields
from tiergate_models.expressions import parsed, search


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


_DERIVED = frozenset(["input", "output", "tool_calls", "tool_results"])


class Item(BaseModel):
    """A JSON object. Fields beyond the known ones are kept, and read like them.

    Where it lacks `input`, `output`, `tool_calls` or `tool_results`, they follow from its `messages`.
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
        given = self._given
        derived = derived_fields(given.get("messages"), given.get("output"))
        return given | {name: value for name, value in derived.items() if given.get(name) is None}

    if not TYPE_CHECKING:

        def __getattribute__(self, name: str) -> Any:
            # On demand, so that accepting an item does not cost a reading of its chat.
            if name in _DERIVED and name in self._data:
                return self._data[name]
            return super().__getattribute__(name)

    def get(self, path: str, default: Any = None) -> Any:
        """The value at a JMESPath expression, or `default` where it is null or missing."""
        value = search(path, self._data)
        return default if value is None else value

    def __getitem__(self, name: str) -> Any:
        return self._data[name]

    def __contains__(self, name: str) -> bool:
        return name in self._data


def fields_of(item: Item) -> dict[str, Any]:
    """The item as the JSON object that it was made from."""
    return item._given


def readable_fields(item: Item) -> dict[str, Any]:
    """The item's fields, including those derived from its chat."""
    return item._data


def unlabelled(item: Item) -> Item:
    """The item as a judge may see it."""
    return Item.model_validate({name: value for name, value in fields_of(item).items() if name != "label"})


def is_blank(value: object) -> bool:
    """Whether the value is null, white space, a message of only white space, or a list of such values."""
    if isinstance(value, list):
        return all(map(is_blank, value))
    return value is None or (isinstance(text := as_plain_reply(value), str) and not text.strip())


def lacks(item: Item, path: str) -> bool:
    """Whether the field is missing. A blank `context` or `reference` counts as missing; a blank output does not."""
    value = item.get(path)
    return is_blank(value) if path in SOURCE_FIELDS else value is None


def holds(item: Item, condition: str) -> bool:
    """Whether the condition is true by JMESPath's rules, in which 0 is true. A blank source field is false."""
    value = item.get(condition)
    return not (value is False or value in (None, "", [], {}) or (condition in SOURCE_FIELDS and is_blank(value)))
