"""Storing and listing suite versions, which never change, and the names that point at them."""

from sqlalchemy.dialects.postgresql import insert
from sqlmodel import col, select, update

from tiergate_models.api.jobs import SuiteVersion
from tiergate_models.suite import Suite
from tiergate_store.db.database import Database
from tiergate_store.stats.dashboard import suites_in_use
from tiergate_store.stats.figures import suites_for
from tiergate_store.tables import SuiteNameRow, SuiteUserRow, SuiteVersionRow

_TRUSTED = col(SuiteVersionRow.trusted)


def store_suite(
    db: Database, suite: Suite, team: str = "", *, move_name: bool = False, max_timeout: float | None = None
) -> None:
    """For one team, or for all. `max_timeout` is for an untrusted suite, and is lifted when an admin stores it."""
    names, trusted = {"name": suite.name, "version": suite.version}, max_timeout is None
    row = names | {"content": suite.content(), "partial": suite.partial, "trusted": trusted, "max_timeout": max_timeout}
    trust = {"trusted": True, "unofficial": False}
    with db.session() as session:
        new = insert(SuiteVersionRow).values(row)
        session.exec(new.on_conflict_do_update(index_elements=["version"], set_=trust, where=new.excluded.trusted))
        session.exec(insert(SuiteUserRow).values(version=suite.version, team=team).on_conflict_do_nothing())
        if move_name:
            name = insert(SuiteNameRow).values(names | {"team": team})
            session.exec(name.on_conflict_do_update(index_elements=["name", "team"], set_=names))
    # After the commit, so that of two versions stored at once, the later sees the earlier.
    with db.session() as session:
        named = col(SuiteVersionRow.name) == suite.name
        if session.exec(select(SuiteVersionRow.version).where(named, _TRUSTED).limit(1)).first():
            unmarked = ~_TRUSTED & ~col(SuiteVersionRow.unofficial)
            session.exec(update(SuiteVersionRow).where(named, unmarked).values(unofficial=True))


def cap_timeouts(db: Database, seconds: float) -> None:
    """Bring the untrusted suites that were stored earlier under the present cap."""
    outdated = ~_TRUSTED & (col(SuiteVersionRow.max_timeout) != seconds)
    with db.session() as session:
        session.exec(update(SuiteVersionRow).where(outdated).values(max_timeout=seconds))


def named_suites(db: Database, scope: str | None) -> list[SuiteVersion]:
    query = select(SuiteNameRow).order_by("team", "name")
    with db.session() as session:
        rows = session.exec(query if scope is None else query.where(col(SuiteNameRow.team).in_([scope, ""])))
        return [SuiteVersion(name=row.name, version=row.version, team=row.team or None) for row in rows]


def stored_names(db: Database) -> set[str]:
    """Of every stored version, whether or not a name points at it, as an admin sees them."""
    return set(db.values(f"SELECT DISTINCT name FROM {suites_for(None)} s"))


def known_names(db: Database, scope: str | None) -> set[str]:
    """A team is not told what others call their own suites."""
    return {*suites_in_use(db, scope), *(each.name for each in named_suites(db, scope))} if scope else stored_names(db)
