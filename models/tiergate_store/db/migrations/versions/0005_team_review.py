"""Each reviewer's own label, the items that reviewers have in hand, and what the figures need to match the verdicts."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_STATEMENTS = """
ALTER TABLE suite_versions ADD partial boolean NOT NULL DEFAULT false;
CREATE INDEX verdicts_in_doubt ON verdicts (job_id) WHERE needs_review;
CREATE TABLE reviewer_labels (
    job_id varchar REFERENCES jobs (id) ON DELETE CASCADE, reviewer varchar, label integer NOT NULL, note varchar,
    earlier_label integer, earlier_note varchar,
    created_at timestamptz NOT NULL DEFAULT now(), PRIMARY KEY (job_id, reviewer)
);
INSERT INTO reviewer_labels (job_id, reviewer, label, created_at)
    SELECT job_id, labelled_by, label, created_at FROM labels;
ALTER TABLE labels DROP labelled_by, ALTER label DROP NOT NULL, ADD settled_by varchar, ADD note varchar;
CREATE TABLE handouts (
    job_id varchar REFERENCES jobs (id) ON DELETE CASCADE, holder varchar, suite varchar NOT NULL,
    sampled boolean NOT NULL, skipped boolean NOT NULL DEFAULT false, until timestamptz, PRIMARY KEY (job_id, holder)
);
CREATE UNIQUE INDEX handouts_in_hand ON handouts (job_id) WHERE NOT skipped
"""
_INTERRUPTED = """
SELECT job_id, body::text, (SELECT count(*) FROM tier_results WHERE job_id = v.job_id) FROM verdicts v
WHERE outcome = 'inconclusive' AND job_id > :after AND strpos(body::text, '"interrupted: ') > 0
ORDER BY job_id LIMIT 200
"""
_ADD_RESULT = """
INSERT INTO tier_results (job_id, position, name, status, cost, duration_ms, body)
VALUES (:job, :position, :name, :status, :cost, :duration_ms, CAST(:body AS json))
"""

# Both functions read documents in Python, since PostgreSQL cannot look inside one that holds a NUL.


def _mark_partial_versions(db: sa.Connection) -> None:
    for version, content in db.execute(sa.text("SELECT version, content::text FROM suite_versions")).all():
        if json.loads(content).get("partial"):
            db.execute(sa.text("UPDATE suite_versions SET partial = true WHERE version = :it"), {"it": version})


def _add_interrupted_results(db: sa.Connection) -> None:
    """Under schema 0001, the tier that a cancel or a deadline interrupted was in the verdict, but had no row."""
    after = ""
    while found := db.execute(sa.text(_INTERRUPTED), {"after": after}).all():
        for job_id, body, rows in found:
            for result in json.loads(body)["tiers"][rows : rows + 1]:
                if result["status"] == "error":
                    db.execute(
                        sa.text(_ADD_RESULT), result | {"job": job_id, "position": rows, "body": json.dumps(result)}
                    )
        after = found[-1].job_id


def upgrade() -> None:
    for statement in _STATEMENTS.split(";"):
        op.execute(statement)
    _mark_partial_versions(op.get_bind())
    _add_interrupted_results(op.get_bind())
