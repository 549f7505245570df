"""Traces that wait for their spans, what became of them, the watch on pass rates, and hooks in OTLP."""

from alembic import op

revision = "0009"
down_revision = "0008"

_STATEMENTS = """
CREATE TABLE traces (
    id varchar PRIMARY KEY, trace_id varchar NOT NULL, owner varchar NOT NULL,
    suite_version varchar NOT NULL REFERENCES suite_versions, state varchar NOT NULL,
    heard_at timestamptz NOT NULL DEFAULT now(), due_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ix_traces_due_at ON traces (due_at);
CREATE TABLE spans (
    trace varchar REFERENCES traces ON DELETE CASCADE, id varchar, body varchar, PRIMARY KEY (trace, id)
);
CREATE TABLE trace_counts (
    owner varchar, suite varchar, result varchar, day date, count bigint NOT NULL,
    PRIMARY KEY (owner, suite, result, day)
);
CREATE TABLE watches (
    owner varchar, suite_version varchar, name varchar, value varchar, state json NOT NULL, last_job bigint NOT NULL,
    changed_at timestamptz NOT NULL DEFAULT now(), PRIMARY KEY (owner, suite_version, name, value)
);
ALTER TABLE jobs ADD span_id varchar;
ALTER TABLE hooks ADD format varchar NOT NULL DEFAULT 'webhook', ADD headers json,
    ADD disabled boolean NOT NULL DEFAULT false
"""


def upgrade() -> None:
    for statement in _STATEMENTS.split(";"):
        op.execute(statement)
