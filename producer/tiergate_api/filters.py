"""The query parameters that narrow listings and summaries."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, TypeVar

from fastapi import Query
from pydantic import BaseModel, Field

from tiergate_api.dependencies import Cursor, Filter, Limit
from tiergate_models.api.jobs import Status
from tiergate_models.api.limits import MAX_TAGS
from tiergate_models.item.tags import name_and_value, valid_name
from tiergate_models.problems import Invalid, Problem
from tiergate_models.text.times import moment_in
from tiergate_models.verdict import Outcome

Value = TypeVar("Value")

Own = Annotated[bool, Query(description="For an admin key: only those of its own team.")]
WithItem = Annotated[bool, Query(description="Include the item.")]
Moment = Annotated[str | None, Query(max_length=64, description="An ISO 8601 time, or an age such as 7d.")]


def checked(parameter: str, read: Callable[[str], Value], text: str) -> Value:
    try:
        return read(text)
    except ValueError as error:
        raise Invalid([Problem((parameter,), str(error))]) from None


class SharedQuery(BaseModel):
    tag: list[str] | None = Field(None, max_length=MAX_TAGS, description="NAME:VALUE. Each must hold.")
    since: Moment = None
    until: Moment = None

    def values(self) -> dict[str, Any]:
        """The fields for a `JobFilter` or a `RunFilter`, without those that the route reads itself."""
        tags = [checked("tag", name_and_value, each) for each in self.tag or () if each]
        times = {"since": self.since, "until": self.until}
        moments = {name: checked(name, moment_in, text) for name, text in times.items() if text}
        return self.model_dump(exclude={"tag", *times, "cursor", "limit", "item", "own"}) | moments | {"tags": tags}


class _PageQuery(SharedQuery):
    cursor: Cursor = None
    limit: Limit = 100


class _OutcomeQuery(_PageQuery):
    status: Status | None = None
    outcome: Outcome | None = None
    needs_review: bool | None = None


class RunJobsQuery(_OutcomeQuery):
    item: WithItem = False


class _OriginQuery(SharedQuery):
    suite: Filter = None
    run_id: Filter = None
    source: Literal["single", "run"] | None = Field(None, description="Only jobs outside runs, or only those in runs.")


class SpendQuery(_OriginQuery):
    by: Filter = None

    def values(self) -> dict[str, Any]:
        return super().values() | {"by": checked("by", valid_name, self.by) if self.by else None}


class SummaryQuery(SpendQuery, _PageQuery):
    pass


class JobsQuery(_OutcomeQuery, _OriginQuery):
    own: Own = False
    correlation_id: Filter = None
    item_id: Filter = None
    item: WithItem = False


class RunsQuery(_PageQuery):
    limit: Limit = 20
    own: Own = False
    name: Filter = None
    suite: Filter = None
    fingerprint: Filter = None
