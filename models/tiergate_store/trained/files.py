"""What a worker asks about a trained judge. It is plain SQL, since workers load no SQLModel."""

from tiergate_store.db.database import Database


def may_use(db: Database, name: str, digest: str, owner: str, version: str) -> bool:
    """A judge serves its own team's jobs and an admin's; and anybody's, in a suite that an admin has named."""
    sql = """
        SELECT 1 FROM trained_models WHERE digest = %(digest)s AND name = %(name)s AND (
            team = %(owner)s
            OR EXISTS (
                SELECT FROM suite_versions s JOIN suite_names n USING (name) JOIN suite_users u ON u.version = s.version
                WHERE s.version = %(version)s AND trusted AND n.team = u.team AND n.team IN (%(owner)s, '')
                AND (n.team = '' OR n.version = s.version)
            )
            OR (SELECT bool_and(role = 'admin') FROM api_keys WHERE team = %(owner)s AND revoked_at IS NULL)
        )
    """
    return bool(db.values(sql, {"name": name, "digest": digest, "owner": owner, "version": version}))


def file_of(db: Database, digest: str) -> bytes | None:
    found = db.values("SELECT file FROM trained_models WHERE digest = %(digest)s LIMIT 1", {"digest": digest})
    return found[0] if found else None
