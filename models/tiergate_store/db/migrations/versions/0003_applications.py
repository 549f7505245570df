"""Runs of an application, with their repeats and failed calls; and what a step is doing."""

from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.execute("ALTER TABLE runs ADD repeats integer NOT NULL DEFAULT 1, ADD app varchar, ADD fingerprint varchar")
    op.execute("ALTER TABLE jobs ADD app_error varchar")
    op.execute("ALTER TABLE steps ADD doing varchar")
