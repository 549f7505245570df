"""Trained judges, and each verdict's doubt, by which review finds the items that would teach them most."""

from alembic import op

revision = "0008"
down_revision = "0007"

# Earlier verdicts are not unpacked. Those that were doubted get a middling doubt.
_STATEMENTS = """
CREATE TABLE trained_models (
    digest varchar, name varchar, team varchar, training json NOT NULL, file bytea NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(), PRIMARY KEY (digest, name, team)
);
ALTER TABLE verdicts ADD doubt float8;
UPDATE verdicts SET doubt = 0.3 WHERE needs_review OR escalated;
CREATE INDEX verdicts_by_doubt ON verdicts (doubt) WHERE doubt IS NOT NULL
"""


def upgrade() -> None:
    for statement in _STATEMENTS.split(";"):
        op.execute(statement)
