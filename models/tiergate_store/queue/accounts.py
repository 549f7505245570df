"""Spending under caps. A call's price is reserved before it and settled after it, each in one statement.

A reservation counts as spent at once, so a worker that dies in mid-call leaves nothing to repair.
"""

from collections.abc import Sequence

from tiergate_models.steps import ClaimedStep
from tiergate_store.db.database import Database
from tiergate_store.queue.claims import HELD, held

# In order of name, so that two workers cannot deadlock.
_ADD = """
INSERT INTO accounts AS a (name, spent)
SELECT name, ({amount})::numeric FROM {source} unnest(%(accounts)s::varchar[]) name ORDER BY name
ON CONFLICT (name) DO UPDATE SET spent = a.spent + excluded.spent, changed_at = now()
"""
_RESERVE = f"""
WITH step AS (
    UPDATE steps SET reserved = %(amount)s, paid = paid + %(amount)s, accounts = %(accounts)s::varchar[]
    WHERE {HELD} AND reserved IS NULL RETURNING reserved
), charged AS ({_ADD.format(amount="reserved", source="step,")} RETURNING name, spent)
SELECT name, (spent - reserved::numeric)::float8 AS before FROM step LEFT JOIN charged ON true
"""
_SETTLE = f"""
WITH was AS (SELECT reserved FROM steps WHERE {HELD} AND reserved IS NOT NULL FOR UPDATE), step AS (
    UPDATE steps SET reserved = NULL, paid = paid - was.reserved + %(paid)s FROM was WHERE {HELD}
), charged AS ({_ADD.format(amount="%(spent)s::numeric - reserved::numeric", source="was,")})
SELECT 1 FROM was
"""
_SETTLED = """
SELECT name, spent::float8 - (
    SELECT coalesce(sum(reserved), 0) FROM steps
    WHERE lease_until > now() AND claim IS NOT NULL AND name = ANY(accounts)
) AS settled FROM accounts WHERE name = ANY(%(accounts)s)
"""


def reserve(db: Database, claim: ClaimedStep, accounts: Sequence[str], amount: float) -> dict[str, float] | None:
    """What each account held before. None if the claim has lapsed, or the step has a reservation already."""
    found = db.run(_RESERVE, held(claim) | {"accounts": list(accounts), "amount": amount})
    return dict(found) or None


def settle(db: Database, claim: ClaimedStep, accounts: Sequence[str], spent: float, paid: float) -> bool:
    """Put `spent` in the reservation's place. `paid` is the part that the step's next vote has to account for."""
    return bool(db.values(_SETTLE, held(claim) | {"accounts": list(accounts), "spent": spent, "paid": paid}))


def correct(db: Database, accounts: Sequence[str], amount: float) -> None:
    db.run(_ADD.format(amount="%(amount)s", source=""), {"accounts": list(accounts), "amount": amount})


def settled(db: Database, accounts: Sequence[str]) -> dict[str, float]:
    """What each account holds, less the reservations of calls that are still in flight."""
    return dict(db.run(_SETTLED, {"accounts": list(accounts)}))
