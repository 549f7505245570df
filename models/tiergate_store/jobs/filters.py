"""The filters of listings, and how one chooses jobs `j` with their verdicts `v`."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from tiergate_store.db.search import MATCHES, search_values
from tiergate_store.stats.figures import COUNTED, UNOFFICIAL, versions_of_suite

STATUS = """CASE
    WHEN v.job_id IS NOT NULL THEN 'done'
    WHEN EXISTS (SELECT FROM steps WHERE job_id = j.id AND position = 0 AND kind = 'tier' AND attempts = 0)
    THEN 'queued' ELSE 'running'
END"""
_FILTERS = {
    "scope": "j.owner = %(scope)s",
    "cursor": "j.seq < %(cursor)s",
    "owner": "j.owner = %(owner)s",
    "correlation_id": "j.correlation_id = %(correlation_id)s",
    "job_id": "j.id = %(job_id)s",
    "counted": f"({COUNTED}) = %(counted)s",
    "item_id": "j.item_id = %(item_id)s",
    "since": "j.created_at >= %(since)s",
    "until": "j.created_at < %(until)s",
    "run_id": "j.run_id = %(run_id)s AND (NOT j.replaced OR %(with_replaced)s)",
    "source": "(j.run_id IS NOT NULL) = (%(source)s = 'run')",
    "status": f"{STATUS} = %(status)s",
    "outcome": "v.outcome = %(outcome)s",
    "tier": "EXISTS (SELECT FROM tier_results WHERE job_id = j.id AND name = %(tier)s"
    " AND status IN ('failed', 'error'))",
    "trigger": "EXISTS (SELECT FROM tier_results WHERE job_id = j.id AND trigger = %(trigger)s)",
    "needs_review": "v.needs_review = %(needs_review)s",
    "search": MATCHES,
}


_ON_TAGS = {
    "scope": "t.owner = %(scope)s",
    "cursor": "t.seq < %(cursor)s",
    "suite": f"t.suite = split_part(%(suite)s, '{UNOFFICIAL}', 1)",
    "since": "t.created_at >= %(since)s",
    "until": "t.created_at < %(until)s",
}


@dataclass(frozen=True, kw_only=True)
class _Filter:
    """A field that is None is not applied."""

    scope: str | None
    """The caller's own. It has no default, so that leaving it out cannot show everybody's work."""
    owner: str | None = None
    suite: str | None = None
    tags: Sequence[tuple[str, str]] = ()
    since: datetime | None = None
    until: datetime | None = None
    search: str | None = None
    cursor: int | None = None

    def applied(self, conditions: dict[str, str]) -> list[str]:
        return [sql for name, sql in conditions.items() if getattr(self, name) is not None]

    def has_tags(self, column: str) -> list[str]:
        return [f"{column} ->> %(name{n})s::text = %(value{n})s" for n in range(len(self.tags))]

    def parameters(self) -> dict[str, object]:
        names = {f"name{n}": name for n, (name, _) in enumerate(self.tags)}
        return vars(self) | names | {f"value{n}": value for n, (_, value) in enumerate(self.tags)}


@dataclass(frozen=True, kw_only=True)
class RunFilter(_Filter):
    name: str | None = None
    fingerprint: str | None = None


@dataclass(frozen=True, kw_only=True)
class JobFilter(_Filter):
    job_id: str | None = None
    counted: bool | None = None
    """Whether they count in the figures."""
    run_id: str | None = None
    correlation_id: str | None = None
    item_id: str | None = None
    source: str | None = None
    status: str | None = None
    outcome: str | None = None
    needs_review: bool | None = None
    tier: str | None = None
    trigger: str | None = None
    within: str | None = None
    """`output`, for a search of the answers alone."""
    by: str | None = None
    """The name of a tag that they have."""
    with_replaced: bool = False
    """Whether a run's jobs include those that a retry has replaced."""


class Choice(NamedTuple):
    source: str
    """What follows FROM."""
    where: str
    seq: str
    """The column that has the jobs in the order of their submission."""
    parameters: dict[str, object]


def choose(filters: JobFilter) -> Choice:
    """With tags, jobs are looked up one by one from those, so that the cost follows the matches and not the table."""
    tagged = filters.has_tags("j.tags")
    parameters = filters.parameters() | (search_values(filters.search, filters.within) if filters.search else {})
    named = ["j.tags ->> %(by)s::text IS NOT NULL"] if filters.by else []
    of_suite = {"suite": f"j.suite_version IN {versions_of_suite(filters.scope)}"}
    where = " AND ".join(["true", *filters.applied(_FILTERS | of_suite), *tagged, *named])
    if not (tagged or named) or filters.run_id or filters.correlation_id:
        return Choice("jobs j", where, "j.seq", parameters)
    matches = [f"name = %(name{n})s AND {{0}}.value = %(value{n})s" for n in range(len(tagged))]
    first, *others = matches or ["name = %(by)s AND t.suite = ANY(ARRAY(SELECT DISTINCT name FROM suite_versions))"]
    joins = "".join(
        f" JOIN job_tags t{n} ON t{n}.seq = t.seq AND t{n}.{each.format(f't{n}')}" for n, each in enumerate(others)
    )
    conditions = " AND ".join([f"t.{first.format('t')}", *filters.applied(_ON_TAGS)])
    tags = f"SELECT t.seq FROM job_tags t {joins} WHERE {conditions} ORDER BY t.seq DESC OFFSET 0"
    return Choice(
        f"({tags}) t CROSS JOIN LATERAL (SELECT * FROM jobs WHERE seq = t.seq OFFSET 0) j", where, "t.seq", parameters
    )


def with_verdicts(choice: Choice) -> str:
    """What follows FROM, with each job's verdict joined as `v`."""
    one_by_one = "LATERAL (SELECT * FROM verdicts WHERE job_id = j.id OFFSET 0) v ON true"
    return f"{choice.source} LEFT JOIN {one_by_one if choice.seq == 't.seq' else 'verdicts v ON v.job_id = j.id'}"
