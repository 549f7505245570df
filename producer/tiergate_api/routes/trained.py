"""The routes of trained judges."""

from base64 import b64encode
from typing import Annotated

from fastapi import HTTPException, Query, Response
from pydantic import Base64Bytes, BaseModel, Field

from tiergate_api.dependencies import CurrentCaller, CurrentServices, Filter, Id
from tiergate_api.routing import keyed_router, team_meant
from tiergate_inference.trained.file import JudgeFile, NotAJudge, digest_of
from tiergate_models.api.jobs import Body, Page
from tiergate_models.api.limits import MAX_MODELS
from tiergate_models.api.trained import TrainedModel
from tiergate_models.errors import suggest
from tiergate_models.item.item import Identifier
from tiergate_models.model_names import TRAINED, TRAINED_NAME
from tiergate_models.problems import Invalid, Problem
from tiergate_store.auth import audit
from tiergate_store.auth.permissions import Caller, Permission
from tiergate_store.db.database import Database
from tiergate_store.suite_catalog import named_suites
from tiergate_store.suites import suite_at
from tiergate_store.trained.catalog import list_models, remove_model, store_model
from tiergate_store.trained.files import file_of

router = keyed_router("/v1/models", "models", Permission.EVALUATE, DELETE=Permission.REMOVE_MODELS)


class NewModel(Body):
    name: str = Field(pattern=f"^{TRAINED_NAME}$")
    file: Base64Bytes = Field(description="The judge's file, in Base64.")
    team: Identifier | None = Field(None, description="For an admin key: the team that is to own it.")


class ModelFile(BaseModel):
    model: str
    file: str = Field(description="In Base64.")


def _called(db: Database, caller: Caller, reference: str, team: str | None) -> list[TrainedModel]:
    """`reference` is NAME or NAME@DIGEST, with or without its prefix. The caller's own come first, newest first."""
    name, _, digest = reference.removeprefix(TRAINED).partition("@")
    seen = [each for each in list_models(db, caller.scope) if team in (None, each.team)]
    if not (found := [each for each in seen if each.name == name and digest in ("", each.digest)]):
        hint = suggest(reference, [each.model if digest else each.name for each in seen])
        raise HTTPException(404, f'there is no trained judge "{reference}"{hint}')
    return sorted(found, key=lambda each: each.team != caller.team)


@router.post("")
def add_model(new: NewModel, services: CurrentServices, caller: CurrentCaller) -> TrainedModel:
    """Store a trained judge under its digest. Storing it again changes nothing."""
    team = team_meant(services.db, caller, new.team) or caller.team
    try:
        training, digest = JudgeFile.read(new.file).manifest.training, digest_of(new.file)
    except NotAJudge as error:
        raise Invalid([Problem(("file",), str(error))]) from None
    if sum((each.name, each.digest) != (new.name, digest) for each in list_models(services.db, team)) >= MAX_MODELS:
        raise HTTPException(409, f"a team keeps at most {MAX_MODELS} trained judges; see `tiergate models remove`")
    store_model(services.db, team, new.name, digest, training, new.file)
    audit.record(services.db, caller, team, "stored a trained judge", f"{new.name}@{digest}")
    return _called(services.db, caller, f"{new.name}@{digest}", team)[0]


@router.get("")
def get_models(services: CurrentServices, caller: CurrentCaller, team: Filter = None) -> Page[TrainedModel]:
    """All on one page, newest first."""
    return Page(items=list_models(services.db, team_meant(services.db, caller, team)))


@router.get("/{model}/file")
def get_file(model: Id, services: CurrentServices, caller: CurrentCaller, team: Filter = None) -> ModelFile:
    """By NAME@DIGEST; or by NAME, for the latest."""
    found = _called(services.db, caller, model, team)[0]
    if (file := file_of(services.db, found.digest)) is None:
        raise HTTPException(404, f"{found.model} has just been removed")
    return ModelFile(model=found.model, file=b64encode(file).decode())


@router.delete("/{model}", status_code=204, response_class=Response)
def delete_model(
    model: Id,
    services: CurrentServices,
    caller: CurrentCaller,
    team: Filter = None,
    force: Annotated[bool, Query(description="Even if a named suite uses it.")] = False,
) -> None:
    db = services.db
    found, *others = _called(db, caller, model, team)
    if others:
        choices = ", ".join(f"{each.name}@{each.digest} of {each.team}" for each in (found, *others))
        raise HTTPException(409, f'"{model}" could mean {choices}; give its digest, or its team')
    named = named_suites(db, caller.scope)
    users = [each for each in named if found.model in suite_at(db, each.version).trained_models]
    is_last = sum(each.model == found.model for each in list_models(db, None)) == 1
    if stuck := [
        each
        for each in users
        if (is_last or each.team == found.team) and not (force and caller.scope in (None, each.team))
    ]:
        mend = "change that first, or pass --force" + " with an admin key" * (caller.scope != stuck[0].team)
        raise HTTPException(409, f'the suite "{stuck[0].name}" uses {found.model}; {mend}')
    remove_model(db, found)
    audit.record(db, caller, found.team, "removed a trained judge", f"{found.name}@{found.digest}")
