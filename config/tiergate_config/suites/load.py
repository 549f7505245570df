"""From a document to a resolved suite: validated, and carrying every rubric that it uses."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from tiergate_config.suites.extend import merged, own_location, unknown_tiers
from tiergate_config.suites.sizes import refuse_larger
from tiergate_config.suites.validate import inconsistencies
from tiergate_config.yaml_file import FileError, YamlFile, read_yaml
from tiergate_models.api.limits import MAX_BODY_BYTES, MAX_PROBLEMS
from tiergate_models.errors import suggest
from tiergate_models.problems import Invalid, Location, Problem, problems_in
from tiergate_models.suite import BUILT_IN_KINDS, Dimension, EscalationPolicy, Rubric, Section, Setup, Suite, Tier
from tiergate_models.suite.formats import format_of_a_file
from tiergate_models.text.json_text import storable

_DATA = Path(__file__).parent
PREFERENCE = "preference"


@cache
def built_in_rubrics() -> dict[str, Rubric]:
    return {path.stem: Rubric.model_validate(read_yaml(path).data) for path in sorted(_DATA.glob("rubrics/*.yaml"))}


@cache
def _built_in_documents() -> dict[str, Any]:
    return {path.stem: read_yaml(path).data for path in sorted(_DATA.glob("builtin/*.yaml"))}


@cache
def built_in_suites() -> dict[str, Suite]:
    return {name: resolve_suite(document) for name, document in _built_in_documents().items()}


def built_in_specialists() -> list[str]:
    """The models that the built-in suites' specialists use."""
    return sorted({str(judge.model) for suite in built_in_suites().values() for _, judge in suite.specialists()})


def extended(document: dict[str, Any]) -> dict[str, Any]:
    """The document laid over the built-in suite that it names under `extend`, if any."""
    if "extend" not in document:
        return document
    name, documents = document["extend"], _built_in_documents()
    if not isinstance(name, str) or name not in documents:
        raise Invalid([Problem(("extend",), f'no built-in suite is named "{name}"{suggest(name, documents)}')])
    if problems := list(islice(unknown_tiers(documents[name], document), MAX_PROBLEMS)):
        raise Invalid(problems)
    return merged(documents[name], document | {"extend": None})  # type: ignore[no-any-return]


def _section_at(loc: Location) -> type[Section]:
    """The section whose keys to suggest in place of an unknown key at `loc`."""
    if len(loc) == 1:
        return Suite
    if loc[0] != "tiers":
        return Setup if loc[0] == "setup" else Rubric
    if "dimensions" in loc:
        return Dimension
    return EscalationPolicy if "escalation" in loc else BUILT_IN_KINDS.get(str(loc[min(2, len(loc) - 1)]), Tier)


def _shape_problems(error: ValidationError) -> Iterator[Problem]:
    for detail in error.errors():
        loc = detail["loc"]
        known = [*_section_at(loc).model_fields, *["extend"] * (len(loc) == 1)] if loc else []
        if loc[:1] == ("tiers",):  # Pydantic adds the tier's kind, which is no key of the file.
            loc = loc[:2] + loc[3:]
        yield from problems_in([{**detail, "loc": loc}], known=known)


def resolve_suite(document: object) -> Suite:
    """Raises Invalid. Plug-in names are checked apart, where their modules can be imported."""
    if not isinstance(document, dict):
        raise Invalid([Problem((), "a suite is a mapping with a `name` and `tiers`")])
    refuse_larger(document, MAX_BODY_BYTES)
    try:
        suite = Suite.model_validate(storable({"format": format_of_a_file(document)} | extended(document)))
    except ValidationError as error:
        raise Invalid(islice(_shape_problems(error), MAX_PROBLEMS)) from None
    judged = {name for _, name in suite.rubric_dimensions()}
    borrowed = {name: rubric for name, rubric in built_in_rubrics().items() if name in judged}
    for at, tier in suite.panels.items():
        if (
            PREFERENCE in judged - suite.rubrics.keys()
            and PREFERENCE in tier.dimensions.keys() - tier.pairwise_dimensions
        ):
            raise Invalid([Problem(("tiers", at, "dimensions", PREFERENCE), "its judges need `method: pairwise`")])
    suite = suite.model_copy(update={"rubrics": borrowed | suite.rubrics})
    if problems := list(islice(inconsistencies(suite), MAX_PROBLEMS)):
        raise Invalid(problems)
    return suite


def explained(source: YamlFile, problems: Sequence[Problem]) -> FileError:
    """An error that gives the file and line of each problem."""
    whole = source.data
    with suppress(Invalid, TypeError):
        whole = extended(whole)
    lines = [source.line_of(own_location(problem.loc, whole, source.data)) for problem in problems]
    return FileError(
        "\n".join(f"{source.path}:{line}: {problem}" for line, problem in zip(lines, problems, strict=True))
    )


def with_model(suite: Suite, model: str) -> Suite:
    """The suite with one model in place of all its language models, which leaves nothing to fall back on."""
    document = suite.content()
    for position, tier in suite.panels.items():
        for place, judge in tier.placed_judges:
            if judge.by_rubric:
                document["tiers"][position][place[0]][place[1]] |= {"model": model, "fallback": None}
    return resolve_suite(document)


def beside(suite: Suite, folder: Path) -> Suite:
    """The suite with its repository, and the plug-ins in `folder`, named by their full paths."""

    def located(module: str) -> str:
        name = module.removesuffix(".py")
        stem = folder.joinpath(*name.split(".")) if "/" not in name else folder / name
        found = [path for path in (stem.with_name(f"{stem.name}.py"), stem / "__init__.py") if path.is_file()]
        if not found:
            return module
        root, name = (stem.parent, stem.name) if "/" in name else (folder, name)
        return f"{root.resolve()}/{name}"

    # Keep the keys that the user wrote, even at their defaults, so that warnings can still name them.
    document = suite.model_dump(mode="json", exclude_unset=True)
    document |= {"plugins": [located(module) for module in suite.plugins]}
    if suite.repo and ":" not in suite.repo.partition("/")[0]:  # Git's own rule for what is not a URL.
        document["repo"] = str((folder / Path(suite.repo).expanduser()).resolve())
    return Suite.model_validate(document)
