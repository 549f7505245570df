"""Caps on spending, what each vote has cost, and rate limits that workers share."""

from alembic import op

revision = "0007"
down_revision = "0006"

# A vote's cost is found as text, since PostgreSQL cannot unpack a document that holds NUL.
_STATEMENTS = """
ALTER TABLE runs ADD max_cost float8;
ALTER TABLE steps ADD paid float8 NOT NULL DEFAULT 0, ADD reserved float8, ADD accounts varchar[];
ALTER TABLE votes ADD cost float8 NOT NULL DEFAULT 0;
UPDATE votes SET cost = coalesce(substring(body::text FROM '"cost".([0-9.e+-]+),"duration_ms"')::float8, 0)
    WHERE body::text !~ '"cost".0[.]0,"duration_ms"';
CREATE TABLE teams (name varchar PRIMARY KEY, daily_budget float8);
CREATE TABLE accounts (name varchar PRIMARY KEY, spent numeric NOT NULL, changed_at timestamptz NOT NULL DEFAULT now());
CREATE TABLE rate_limits (server varchar PRIMARY KEY, next_at timestamptz NOT NULL DEFAULT now())
"""


def upgrade() -> None:
    for statement in _STATEMENTS.split(";"):
        op.execute(statement)
