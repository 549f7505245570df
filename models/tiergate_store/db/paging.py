"""Where a page stands in its listing: how many entries there are, and where the page before it starts."""

from dataclasses import replace
from typing import NamedTuple

from tiergate_store.db.database import Database, Parameters
from tiergate_store.jobs.filters import JobFilter, choose, with_verdicts


class Listing(NamedTuple):
    source: str
    """From FROM to the end of WHERE."""
    key: str
    """The column that its cursors are values of."""
    parameters: Parameters
    newest_first: bool = True


def listing_of_jobs(filters: JobFilter) -> Listing:
    """A run's jobs are in the order of its items."""
    choice = choose(replace(filters, cursor=None))
    source = f"FROM {with_verdicts(choice)} WHERE {choice.where}"
    if filters.run_id:
        return Listing(source, "j.position", choice.parameters, newest_first=False)
    return Listing(source, choice.seq, choice.parameters)


def count_up_to(db: Database, listing: Listing, most: int) -> int:
    return int(db.values(f"SELECT count(*) FROM (SELECT {listing.source} LIMIT {most}) found", listing.parameters)[0])


def cursor_before(db: Database, listing: Listing, cursor: int, rows: int) -> int | None:
    """None if the page before is the first."""
    key = listing.key
    # Newest first, a cursor is the last entry of the page before. Otherwise it is the first entry of its own page.
    back = f"{key} >= %(from)s ORDER BY {key}" if listing.newest_first else f"{key} < %(from)s ORDER BY {key} DESC"
    sql = f"SELECT {key} {listing.source} AND {back} OFFSET {rows - (not listing.newest_first)} LIMIT 1"
    return next(iter(db.values(sql, {**listing.parameters, "from": cursor})), None)
