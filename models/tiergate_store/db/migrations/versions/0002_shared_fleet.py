"""Lines, the reconciler's duties, capped timeouts, verdicts' sizes, and who sees all metrics."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_STEPS_INDEXES = {
    "steps_held": "(line, owner, run_id, seq) WHERE sent_at IS NULL",
    "steps_sent": "(queue, priority, sent_at) WHERE sent_at IS NOT NULL AND claim IS NULL AND waiting = 0",
    "steps_of_owner": "(owner, run_id, seq)",
    "steps_leased": "(lease_until) WHERE lease_until IS NOT NULL",
    "steps_due": "(deadline_at) WHERE deadline_at IS NOT NULL",
    "steps_suspect": "(queue) WHERE attempts >= 3",
}


def upgrade() -> None:
    op.add_column("api_keys", sa.Column("all_metrics", sa.Boolean(), server_default=sa.text("false"), nullable=False))
    op.execute("UPDATE api_keys SET all_metrics = true")
    op.add_column("suite_versions", sa.Column("max_timeout", sa.Float(), nullable=True))
    op.add_column("verdicts", sa.Column("characters", sa.Integer(), server_default=sa.text("0"), nullable=False))
    op.create_table(
        "duties",
        sa.Column("name", sa.String(), primary_key=True),
        sa.Column("due_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("problem", sa.String(), nullable=True),
    )
    op.drop_index("steps_unsent")
    op.execute(
        "ALTER TABLE steps ADD owner varchar, ADD run_id varchar, ADD line varchar,"
        " ADD ready_at timestamptz NOT NULL DEFAULT now()"
    )
    op.execute(
        "UPDATE steps SET owner = j.owner, run_id = coalesce(j.run_id, ''), ready_at = coalesce(sent_at, j.created_at),"
        " line = CASE WHEN j.run_id IS NOT NULL THEN queue END FROM jobs j WHERE j.id = job_id"
    )
    # Finished steps leave dead entries where the feed reads, and a large backlog would put off clearing them.
    op.execute(
        "ALTER TABLE steps ALTER owner SET NOT NULL, ALTER run_id SET NOT NULL,"
        " SET (autovacuum_vacuum_scale_factor = 0.02)"
    )
    for name, definition in _STEPS_INDEXES.items():
        op.execute(f"CREATE INDEX {name} ON steps {definition}")
