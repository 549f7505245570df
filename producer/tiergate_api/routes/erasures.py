"""The routes that erase work, and that say how long it is kept."""

import hashlib
import math
import re
import time
from typing import Annotated, Self

from fastapi import HTTPException, Query, Response
from pydantic import Field, model_validator

from tiergate_api.dependencies import CurrentCaller, CurrentServices, Filter, Id
from tiergate_api.filters import checked
from tiergate_api.learnt import Learners
from tiergate_api.routing import keyed_router, team_meant
from tiergate_config.suites.load import built_in_suites
from tiergate_models.api.jobs import Body, Page
from tiergate_models.api.limits import LONGEST_TAG
from tiergate_models.api.teams import Erasure, Retention
from tiergate_models.errors import suggest
from tiergate_models.item.item import Identifier
from tiergate_models.item.tags import name_and_value
from tiergate_store.auth import audit
from tiergate_store.auth.permissions import Caller, Permission
from tiergate_store.db.database import Database
from tiergate_store.erasure import retention
from tiergate_store.erasure.requests import Wanted, erase, near_tags
from tiergate_store.jobs.lookup import find_job
from tiergate_store.jobs.runs import run_owner, run_version
from tiergate_store.suite_catalog import known_names

router = keyed_router("/v1", "erasure", Permission.ERASE)

SECONDS_A_REQUEST = 20
DryRun = Annotated[bool, Query(description="Only say what would be deleted.")]


class NewErasure(Body):
    job: Identifier | None = None
    run: Identifier | None = None
    tag: str | None = Field(None, max_length=10_000, description="NAME:VALUE.")
    team: Identifier | None = Field(None, description="Alone, all of its work. With a tag, only its jobs of that tag.")
    dry_run: bool = False
    cursor: int | None = Field(None, ge=0, lt=2**63, description="The `next` of the answer before.")

    @model_validator(mode="after")
    def _names_one_thing(self) -> Self:
        if sum(map(bool, (self.job, self.run, self.tag or self.team))) != 1:
            raise ValueError("give one of job, run, tag and team")
        return self


class NewRetention(Body):
    team: Identifier | None = None
    suite: Identifier | None = None
    seconds: float = Field(ge=1, le=100 * 365 * 86400)
    keep_figures: bool = Field(False, description="Drop only the jobs' text.")


def _wanted(db: Database, caller: Caller, new: NewErasure) -> Wanted:
    if new.job and new.cursor is None:
        if (job := find_job(db, new.job, caller.scope)) is None:
            raise HTTPException(404, f'there is no job "{new.job}"')
        return Wanted(job.owner, job=job.id)
    if new.run and run_version(db, new.run, caller.scope):
        return Wanted(run_owner(db, new.run), run=new.run)
    if new.run and new.cursor is None:
        raise HTTPException(404, f'there is no run "{new.run}"')
    if new.run or new.job:  # The request before took the last of it.
        return Wanted(caller.scope, job=new.job or "none")
    cut = re.sub(rf"(?s)^([^:=]+[:=].{{{LONGEST_TAG}}}).+", r"\1", new.tag or "")  # As a long value was, when stored.
    return Wanted(team_meant(db, caller, new.team), tag=checked("tag", name_and_value, cut) if cut else None)


def _subject(wanted: Wanted) -> str:
    """A tag's value may be the very thing that is erased, so only a part of its hash is recorded."""
    if wanted.tag:
        return f"tag {wanted.tag[0]}, sha256 {hashlib.sha256(wanted.tag[1].encode()).hexdigest()[:12]}"
    return f"job {wanted.job}" if wanted.job else f"run {wanted.run}" if wanted.run else "all of its work"


def _erase(db: Database, caller: Caller, new: NewErasure, seconds: float = math.inf) -> Erasure:
    wanted = _wanted(db, caller, new)
    if not new.dry_run and new.cursor is None:  # First, so that one that is cut short is on record too.
        audit.record(db, caller, wanted.team, "erased", _subject(wanted))
    until = time.monotonic() + seconds
    found = erase(db, wanted, Learners(db, wanted.team), dry_run=new.dry_run, cursor=new.cursor, until=until)
    for team in () if new.dry_run else set(found.teams) - {wanted.team}:
        audit.record(db, caller, team, "erased", f"its part of: {_subject(wanted)}")
    return found.model_copy(update={"near_tags": near_tags(db, wanted.team, *wanted.tag) if wanted.tag else []})


@router.post("/erasures")
def erase_work(new: NewErasure, services: CurrentServices, caller: CurrentCaller) -> Erasure:
    """Delete some work, and every copy of its text. While the answer has a `next`, send that as `cursor`."""
    return _erase(services.db, caller, new, SECONDS_A_REQUEST)


@router.delete("/jobs/{job_id}")
def erase_job(job_id: Id, services: CurrentServices, caller: CurrentCaller, dry_run: DryRun = False) -> Erasure:
    return _erase(services.db, caller, NewErasure.model_construct(job=job_id, dry_run=dry_run))


@router.delete("/runs/{run_id}")
def erase_run(run_id: Id, services: CurrentServices, caller: CurrentCaller, dry_run: DryRun = False) -> Erasure:
    """It answers once all is gone, however long that takes."""
    return _erase(services.db, caller, NewErasure.model_construct(run=run_id, dry_run=dry_run))


@router.put("/retention")
def set_retention(new: NewRetention, services: CurrentServices, caller: CurrentCaller) -> Retention:
    """Finished jobs that are older are erased from now on. An admin's rule without a team is for all teams."""
    db, team = services.db, team_meant(services.db, caller, new.team)
    if new.suite and new.suite not in (known := known_names(db, team) | built_in_suites().keys()):
        raise HTTPException(404, f'no suite is named "{new.suite}"{suggest(new.suite, known)}')
    retention.set_rule(db, rule := Retention(**new.model_dump() | {"team": team}, by_admin=caller.scope is None))
    what = f"{'the text of ' * rule.keep_figures}{rule.suite or 'all suites'}, for {rule.age}"
    audit.record(db, caller, team, "set retention", what)
    return rule


@router.get("/retention")
def list_retention(services: CurrentServices, caller: CurrentCaller) -> Page[Retention]:
    return Page(items=retention.rules(services.db, caller.scope))


@router.delete("/retention", status_code=204, response_class=Response)
def remove_retention(
    services: CurrentServices, caller: CurrentCaller, team: Filter = None, suite: Filter = None
) -> None:
    team = team_meant(services.db, caller, team)
    if not retention.remove_rules(services.db, team, suite, by_admin=caller.scope is None):
        raise HTTPException(404, "there is no such rule that this key may remove; see `tiergate retention list`")
    audit.record(services.db, caller, team, "removed retention", suite or "all suites")
