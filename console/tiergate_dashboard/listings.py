"""What lists share: an excerpt of each item, a count, and the links to the pages on either side."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Any, NamedTuple

from fastapi import Depends
from pydantic_core import from_json

from tiergate_api.dependencies import Filter
from tiergate_dashboard.access import Viewer
from tiergate_models.api.jobs import Page
from tiergate_models.item.replies.conversation import spoken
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


Search = Annotated[str | None, Depends(_search)]


def _excerpt(opening: str, length: int) -> dict[str, str]:
    """The input and the output, or else the item's first fields."""
    item: dict[str, Any] = {}
    with suppress(ValueError):  # It may break off inside an escape.
        item = from_json(opening, allow_partial="trailing-strings")
    item = {name: value for name, value in item.items() if value is not None}
    if "messages" in item:
        item = {name: value for name, value in with_derived(item).items() if not isinstance(value, Unreadable)}
    names = [name for name in ("input", "output") if name in item]
    found = {}
    for name in names or [name for name in item if name not in ("id", "label", EXPORTED_FROM)][:2]:
        value = item[name]
        with suppress(Unreadable):  # The opening may end in mid-message.
            value = spoken(value, name)
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        found[name] = text if len(text) <= length else f"{text[:length]}…"
    return found


def excerpts(viewer: Viewer, job_ids: Sequence[str], length: int = SHORT) -> dict[str, dict[str, str]]:
    openings = dashboard.item_openings(viewer.db, list(job_ids)) if job_ids else {}
    return {job_id: _excerpt(openings.get(job_id, "{}"), length) for job_id in job_ids}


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
