"""The steps that are held back from the queues, and taking them in turns."""

from collections import Counter, defaultdict
from typing import NamedTuple

from tiergate_models.steps import Dispatch
from tiergate_store.db.database import Database
from tiergate_store.queue.redelivery import CHUNK, UNCLAIMED, mark_sent


class Share(NamedTuple):
    """One key name's part of a line."""

    line: str
    owner: str


class Demand(NamedTuple):
    queues: list[str]
    """The queue of each step that one job holds in this line."""
    unclaimed: Counter[str]
    """How many of the share's steps are in each queue already."""


_FIRST_HELD = "SELECT line, owner, job_id FROM steps WHERE sent_at IS NULL {} ORDER BY line, owner, run_id, seq LIMIT 1"
# Jump through the index from one share to the next, since GROUP BY would read every row.
_SHARES = f"""
WITH RECURSIVE share AS (
    ({_FIRST_HELD.format("")}) UNION ALL SELECT following.* FROM share,
    LATERAL ({_FIRST_HELD.format("AND (line, owner) > (share.line, share.owner)")}) following
)
SELECT line, owner, queue, NULL AS steps FROM share, LATERAL (
    SELECT queue, line AS its, sent_at FROM steps WHERE job_id = share.job_id OFFSET 0
) siblings WHERE its = line AND sent_at IS NULL
UNION ALL
SELECT line, owner, queue, count(*) FROM steps WHERE {UNCLAIMED} AND EXISTS (SELECT FROM share) GROUP BY 1, 2, 3
"""


def demands(db: Database) -> dict[Share, Demand]:
    """The demand of each share that has held steps."""
    found: defaultdict[Share, Demand] = defaultdict(lambda: Demand([], Counter()))
    for line, owner, queue, unclaimed in db.run(_SHARES):
        if unclaimed is None:
            found[Share(line, owner)].queues.append(queue)
        else:
            found[Share(line, owner)].unclaimed[queue] = unclaimed
    return {share: demand for share, demand in found.items() if demand.queues}


_IN_SHARE = "sent_at IS NULL AND line = %(line)s AND owner = %(owner)s"
_NEXT_RUN = f"(SELECT run_id FROM steps WHERE {_IN_SHARE} {{}} ORDER BY run_id, seq LIMIT 1)"
_TURNS = f"""
WITH RECURSIVE turn (number, run) AS (
    SELECT 0, %(after)s::varchar UNION ALL
    SELECT number + 1, coalesce({_NEXT_RUN.format("AND run_id > run")}, {_NEXT_RUN.format("")})
    FROM turn WHERE number < %(jobs)s
)
SELECT run, job_id FROM (SELECT run, count(*) AS jobs, max(number) AS last FROM turn WHERE number > 0 GROUP BY 1) runs,
LATERAL (
    SELECT job_id FROM (
        SELECT job_id, seq FROM steps WHERE {_IN_SHARE} AND run_id = run ORDER BY seq LIMIT jobs * %(steps)s
    ) oldest GROUP BY 1 ORDER BY min(seq) LIMIT jobs
) chosen ORDER BY last
"""


def take_turns(db: Database, share: Share, demand: Demand, jobs: int, after: str) -> tuple[list[Dispatch], str]:
    """Take the steps of up to `jobs` jobs, from the share's runs in rotation. Also returns the run served last."""
    steps = len(demand.queues)
    chosen = db.run(_TURNS, share._asdict() | {"after": after, "jobs": min(jobs, CHUNK // steps), "steps": steps})
    if not chosen:
        return [], after
    # Written so that the steps are found by their jobs, and not by reading the whole line.
    which = "job_id = ANY(%(jobs)s) AND (sent_at IS NULL AND line = %(line)s) IS TRUE"
    return mark_sent(db, which, {"jobs": [row.job_id for row in chosen], "line": share.line}), chosen[-1].run
