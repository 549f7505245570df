"""Tags, jobs by time, and webhooks with their outbox."""

from alembic import op

revision = "0004"
down_revision = "0003"

_STATEMENTS = """
ALTER TABLE jobs ADD tags json;
ALTER TABLE runs ADD tags json;
CREATE INDEX jobs_by_time ON jobs (created_at);
CREATE TABLE job_tags (
    seq bigint REFERENCES jobs (seq) ON DELETE CASCADE, name varchar, value varchar NOT NULL,
    owner varchar NOT NULL, suite varchar NOT NULL, created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (seq, name)
);
CREATE UNIQUE INDEX tags_by_value ON job_tags (name, value, seq) INCLUDE (owner, suite, created_at);
CREATE INDEX tags_by_time ON job_tags (name, suite, created_at);
CREATE TABLE hooks (
    id varchar PRIMARY KEY, url varchar NOT NULL, secret varchar NOT NULL, owner varchar NOT NULL, suite varchar,
    events varchar[] NOT NULL, created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ix_hooks_owner ON hooks (owner);
CREATE TABLE deliveries (
    id varchar PRIMARY KEY DEFAULT gen_random_uuid(), hook_id varchar NOT NULL, type varchar NOT NULL,
    job_id varchar, run_id varchar, data json, state varchar NOT NULL, attempts integer NOT NULL DEFAULT 0,
    error varchar, next_at timestamptz NOT NULL DEFAULT now(), created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX deliveries_waiting ON deliveries (hook_id, next_at) WHERE state = 'waiting';
CREATE UNIQUE INDEX deliveries_early ON deliveries (hook_id, run_id) WHERE state = 'early'
"""


def upgrade() -> None:
    for statement in _STATEMENTS.split(";"):
        op.execute(statement)
