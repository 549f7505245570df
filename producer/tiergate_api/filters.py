"""The filters that listings and summaries share: tags, and the time of submission."""

from collections.abc import Callable
from typing import Annotated, Literal, TypeVar

from fastapi import Depends, Query

from tiergate_models.api.limits import MAX_TAGS
from tiergate_models.item.tags import name_and_value
from tiergate_models.problems import Invalid, Problem
from tiergate_models.text.times import moment_in

Value = TypeVar("Value")

Source = Annotated[Literal["single", "run"] | None, Query(description="Only jobs outside runs, or only those in runs.")]
Own = Annotated[bool, Query(description="For an admin key: only those of its own name.")]
WithItem = Annotated[bool, Query(description="Include the item.")]
Moment = Annotated[str | None, Query(max_length=64, description="An ISO 8601 time, or an age such as 7d.")]
TagFilter = Annotated[list[str] | None, Query(max_length=MAX_TAGS, description="NAME:VALUE. Each must hold.")]


def checked(parameter: str, read: Callable[[str], Value], text: str) -> Value:
    try:
        return read(text)
    except ValueError as error:
        raise Invalid([Problem((parameter,), str(error))]) from None


async def _shared_filters(tag: TagFilter = None, since: Moment = None, until: Moment = None) -> dict[str, object]:
    times = {name: checked(name, moment_in, text) for name, text in {"since": since, "until": until}.items() if text}
    return {"tags": [checked("tag", name_and_value, each) for each in tag or () if each], **times}


SharedFilters = Annotated[dict[str, object], Depends(_shared_filters)]
