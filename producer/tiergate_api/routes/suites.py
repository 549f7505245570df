"""The suite routes, and how a job's `suite` is resolved to a version."""

from contextlib import suppress
from typing import Annotated, Any

from fastapi import Body, HTTPException

from tiergate_api.dependencies import CurrentCaller, CurrentServices, Filter, Id, Services
from tiergate_api.routing import keyed_router, require, team_meant
from tiergate_config.suites.load import built_in_suites, resolve_suite
from tiergate_config.suites.sizes import refuse_larger, refuse_many_dimensions
from tiergate_evaluators.plugins.validation import validate_plugins
from tiergate_models.api.jobs import Page, SuiteVersion
from tiergate_models.api.limits import MAX_SUITE_CHARACTERS, MAX_SUITE_VALUES
from tiergate_models.errors import suggest
from tiergate_models.problems import Invalid, Problem
from tiergate_models.suite import Suite
from tiergate_models.text.credentials import CREDENTIAL, HIDDEN
from tiergate_store.auth import audit
from tiergate_store.auth.permissions import Caller, Permission
from tiergate_store.db.database import Database
from tiergate_store.suite_catalog import named_suites, store_suite
from tiergate_store.suites import version_named, visible_suite
from tiergate_store.trained.catalog import list_models

router = keyed_router("/v1/suites", "suites", Permission.EVALUATE, GET=Permission.READ, PUT=Permission.NAME_SUITES)

_MEND = "; see `tiergate models list`, or bring it here with `tiergate models import`"
Document = Annotated[dict[str, Any], Body(description="A suite, with the keys of its YAML file.")]


class SuiteContent(SuiteVersion):
    content: dict[str, Any]


def _all_named(db: Database, scope: str | None) -> list[SuiteVersion]:
    """A stored suite takes over a built-in one's name, and a team's own takes over either."""
    named = [SuiteVersion(name=name, version=each.version, built_in=True) for name, each in built_in_suites().items()]
    named += named_suites(db, scope)
    return list({(each.name, each.team if scope is None else None): each for each in named}.values())


def suite_called(db: Database, caller: Caller, reference: str, team: str | None = None) -> Suite:
    """`reference` is `name` or `name@version`."""
    name, pinned, version = reference.partition("@")
    if not pinned:
        built_in = built_in_suites()[name].version if name in built_in_suites() else ""
        version = version_named(db, name, team or caller.team) or built_in
    with suppress(KeyError):
        suite = visible_suite(db, version, caller.scope)
        if suite.name == name:
            return suite
    if pinned:
        raise HTTPException(404, f'the suite "{name}" has no version "{version}"')
    hint = suggest(name, [suite.name for suite in _all_named(db, team or caller.team)])
    raise HTTPException(404, f'no suite is named "{name}"{hint}')


def _refuse_unknown_models(db: Database, caller: Caller, suite: Suite) -> None:
    known = [each.model for each in list_models(db, caller.scope)] if suite.trained_models else []
    problems = [
        Problem(("tiers", at, *place, key), f"your team has no {model}{suggest(model, known) or _MEND}")
        for at, tier in suite.panels.items()
        for place, judge in tier.placed_judges
        for key, model in (("model", judge.model), ("fallback", judge.fallback))
        if model in suite.trained_models and model not in known
    ]
    if problems:
        raise Invalid(problems)


def _resolved(caller: Caller, document: dict[str, Any]) -> Suite:
    if not caller.may(Permission.TRUST_SUITES):
        refuse_larger(document, MAX_SUITE_CHARACTERS, MAX_SUITE_VALUES)
    return resolve_suite(document)


def _store(services: Services, caller: Caller, suite: Suite, team: str | None, *, move_name: bool) -> SuiteVersion:
    if suite.plugins or suite.command_tiers:
        require(caller, Permission.TRUST_SUITES)
    cap = None
    if not caller.may(Permission.TRUST_SUITES):
        refuse_many_dimensions(suite)
        cap = services.settings.max_timeout
    _refuse_unknown_models(services.db, caller, suite)
    validate_plugins(suite, apart=True)
    store_suite(services.db, suite, team or "", move_name=move_name, max_timeout=cap)
    if move_name or suite.plugins or suite.command_tiers:
        action = "named a suite" if move_name else "stored a suite that runs code"
        audit.record(services.db, caller, team, action, f"{suite.name}@{suite.version}")
    return SuiteVersion(name=suite.name, version=suite.version, team=team if move_name else None)


@router.post("")
def store_version(document: Document, services: CurrentServices, caller: CurrentCaller) -> SuiteVersion:
    """Store a version, which jobs can then ask for as `name@version`."""
    return _store(services, caller, _resolved(caller, document), caller.scope, move_name=False)


@router.put("/{name}")
def name_version(
    name: Id, document: Document, services: CurrentServices, caller: CurrentCaller, team: Filter = None
) -> SuiteVersion:
    """Store a version, and point the name at it. A lead's name is its team's own. An admin's is every team's."""
    team, suite = team_meant(services.db, caller, team), _resolved(caller, {"name": name} | document)
    if suite.name != name:
        raise Invalid([Problem(("name",), f'is "{suite.name}", but the URL says "{name}"')])
    return _store(services, caller, suite, team, move_name=True)


@router.get("")
def list_suites(services: CurrentServices, caller: CurrentCaller) -> Page[SuiteVersion]:
    """The named suites, all on one page."""
    return Page(items=_all_named(services.db, caller.scope))


def _without_credentials(value: Any) -> Any:
    """Such as a key among a plug-in's arguments."""
    if isinstance(value, list):
        return list(map(_without_credentials, value))
    if not isinstance(value, dict):
        return value
    return {
        key: HIDDEN if isinstance(inner, str) and CREDENTIAL.search(key) else _without_credentials(inner)
        for key, inner in value.items()
    }


def _without_secrets(suite: Suite) -> dict[str, Any]:
    """Where the code is, what is run and with which variables are the operator's business, and may hold credentials."""
    content: dict[str, Any] = _without_credentials(suite.content())
    hidden = {"repo": HIDDEN, "env": dict.fromkeys(suite.env, HIDDEN), "setup": {"run": [[HIDDEN]]}}
    for at in suite.command_tiers:
        content["tiers"][at]["run"] = [HIDDEN]
    return content | {key: value for key, value in hidden.items() if key in content}


@router.get("/{name}")
def get_suite(name: Id, services: CurrentServices, caller: CurrentCaller, team: Filter = None) -> SuiteContent:
    """A suite as resolved, by `name` or `name@version`. Only an admin key sees its `repo`, `env` and commands."""
    suite = suite_called(services.db, caller, name, team_meant(services.db, caller, team))
    content = suite.content() if caller.may(Permission.SEE_SECRETS) else _without_secrets(suite)
    return SuiteContent(name=suite.name, version=suite.version, content=content)
