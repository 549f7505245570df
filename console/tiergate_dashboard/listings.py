"""What lists share: an excerpt of each item, a count, and the links to the pages on either side."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import Annotated, Any, Literal, NamedTuple

from fastapi import Depends, Query
from pydantic_core import from_json

from tiergate_api.dependencies import Filter
from tiergate_dashboard.access import Viewer
from tiergate_dashboard.highlights import around_matches
from tiergate_models.api.jobs import Page
from tiergate_models.item.replies.conversation import spoken, texts_in
from tiergate_models.item.replies.fields import with_derived
from tiergate_models.item.replies.messages import Unreadable
from tiergate_models.item.tags import EXPORTED_FROM
from tiergate_store.db.paging import Listing, count_up_to, cursor_before
from tiergate_store.stats import dashboard

ROWS = 50
MOST_COUNTED = 1000
SHORT = 160


async def _search(q: Filter = None) -> str | None:
    return (q or "").strip() or None


async def _within(within: Literal["", "output"] = "") -> str | None:
    return within or None


Source = Literal["", "single", "run"]
Days = Annotated[int, Query(ge=1, le=365)]
Search = Annotated[str | None, Depends(_search)]
Within = Annotated[str | None, Depends(_within)]


def _text(name: str, value: Any) -> str:
    with suppress(Unreadable):  # The opening may end in mid-message.
        value = spoken(value, name)
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _cut(pieces: list[str], length: int) -> str:
    """From a little before the first match, if the start would not show it."""
    start = len(pieces[0]) - length // 3 if pieces[1:] and len(pieces[0] + pieces[1]) > length else 0
    text = "".join(pieces)[max(start, 0) :]
    length = max(length, length // 3 + len(pieces[1])) if pieces[1:] else length
    return "…" * (start > 0) + text[:length] + "…" * (len(text) > length)


def _excerpt(opening: str, length: int, query: Mapping[str, str]) -> dict[str, str]:
    """The input and the output, or else the item's first fields; and another, if only that matches the search."""
    item: dict[str, Any] = {}
    with suppress(ValueError):  # It may break off inside an escape.
        item = from_json(opening, allow_partial="trailing-strings")
    item = {name: value for name, value in item.items() if value is not None}
    if "messages" in item:
        item = {name: value for name, value in with_derived(item).items() if not isinstance(value, Unreadable)}
    names = [name for name in ("input", "output") if name in item]
    fields = [name for name in item if name not in ("id", "label", EXPORTED_FROM)]
    found = {name: around_matches(_text(name, item[name]), name, query) for name in names or fields[:2]}
    if query.get("q") and not any(pieces[1:] for pieces in found.values()):
        others = ((name, around_matches(" ".join(texts_in(item[name])), name, query)) for name in fields)
        found |= islice((each for each in others if each[1][1:]), 1)
    return {name: _cut(pieces, length) for name, pieces in found.items()}


def excerpts(viewer: Viewer, job_ids: Sequence[str], length: int = SHORT) -> dict[str, dict[str, str]]:
    openings = dashboard.item_openings(viewer.db, list(job_ids)) if job_ids else {}
    return {job_id: _excerpt(openings.get(job_id, "{}"), length, viewer.request.query_params) for job_id in job_ids}


class Paging(NamedTuple):
    entries: str
    """How many the whole list has."""
    previous: str | None
    next: str | None


def paging(viewer: Viewer, listing: Listing, page: Page[Any], cursor: int | None, rows: int, most: int) -> Paging:
    """A count stops at `most`, so that its cost does not grow with the record."""
    whole = cursor is None and page.next is None
    count = len(page.items) if whole else count_up_to(viewer.db, listing, most + 1)
    return Paging(
        f"More than {most:,}" if count > most else f"{count:,}",
        viewer.link(cursor=cursor_before(viewer.db, listing, cursor, rows) or None) if cursor else None,
        page.next and viewer.link(cursor=page.next),
    )


def paging_by_number(viewer: Viewer, count: int, start: int, rows: int) -> Paging:
    return Paging(
        f"{count:,}",
        viewer.link(cursor=max(start - rows, 0) or None) if start else None,
        viewer.link(cursor=start + rows) if start + rows < count else None,
    )
