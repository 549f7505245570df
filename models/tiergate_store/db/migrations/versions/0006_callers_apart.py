"""A vote cache for each caller, trusted and unofficial suites, totals that outlast pruning, and resumed runs."""

from alembic import op

revision = "0006"
down_revision = "0005"

# Nobody knows who paid for a cached reply. It goes to the only caller, or else to those who may see every job anyway.
_STATEMENTS = """
ALTER TABLE api_keys DROP all_metrics;
ALTER TABLE suite_versions ADD trusted boolean, ADD unofficial boolean NOT NULL DEFAULT false;
UPDATE suite_versions SET trusted = max_timeout IS NULL;
ALTER TABLE suite_versions ALTER trusted SET NOT NULL, ADD CHECK (trusted OR max_timeout IS NOT NULL);
UPDATE suite_versions SET unofficial = true
    WHERE NOT trusted AND name IN (SELECT name FROM suite_versions WHERE trusted);
ALTER TABLE runs ADD app_version varchar, ADD resumed_at timestamptz;
ALTER TABLE cached_replies ADD owner varchar NOT NULL DEFAULT '', DROP CONSTRAINT cached_replies_pkey;
UPDATE cached_replies SET body = ('{"cut": false, "thought": false, ' || substr(body::text, 2))::json
    WHERE starts_with(body::text, '{"text"') AND strpos(body::text, '], "cut": ') = 0;
WITH callers AS (SELECT DISTINCT name, role FROM api_keys WHERE role <> 'monitor'), owners AS (
    SELECT DISTINCT owner FROM jobs
), heirs AS (
    SELECT name FROM callers WHERE role = 'admin' UNION SELECT owner FROM owners WHERE (SELECT count(*) FROM owners) = 1
)
INSERT INTO cached_replies (key, body, created_at, owner) SELECT key, body, created_at, name FROM cached_replies, heirs;
DELETE FROM cached_replies WHERE owner = '';
ALTER TABLE cached_replies ALTER owner DROP DEFAULT, ADD PRIMARY KEY (key, owner);
CREATE TABLE pruned_totals (
    kind varchar, owner varchar, version varchar, name varchar, detail varchar, bucket integer,
    count bigint NOT NULL, amount numeric NOT NULL, cost numeric NOT NULL,
    PRIMARY KEY (kind, owner, version, name, detail, bucket)
)
"""


def upgrade() -> None:
    for statement in _STATEMENTS.split(";"):
        op.execute(statement)
