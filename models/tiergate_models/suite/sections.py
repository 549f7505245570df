"""What the parts of a suite are made of."""

from itertools import accumulate
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Discriminator, Field, JsonValue, Tag

from tiergate_models.verdict import unquoted

Name = Annotated[str, Field(pattern=r"^\w([\w. -]{0,62}\w)?$")]
ModelName = Annotated[str, Field(pattern=r"^[A-Za-z0-9/][A-Za-z0-9_.:/@+-]{0,199}$")]
Amount = Annotated[float, Field(ge=0, le=1e9, strict=True), BeforeValidator(unquoted)]
Seconds = Annotated[float, Field(gt=0, le=30 * 86400, strict=True), BeforeValidator(unquoted)]
Text = Annotated[str, Field(min_length=1)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)


WITH = "with"
WHEN = "when"


class CallsPlugin(Section):
    """A section whose remaining keys are a plug-in's arguments, which the registry validates."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, JsonValue] = Field(init=False)

    @property
    def inline(self) -> dict[str, Any]:
        """The arguments written beside tiergate's own keys."""
        extra = self.model_extra or {}
        return {key: value for key, value in extra.items() if not (key == WITH and isinstance(value, dict))}

    @property
    def nested(self) -> dict[str, Any]:
        """The arguments under `with`, which may have any name."""
        given = (self.model_extra or {}).get(WITH)
        return given if isinstance(given, dict) else {}


def by_shape(mapping: Any, other: Any) -> Any:
    """A union that reports only the errors of the form that was written. `problems_in` strips its tags."""
    pick = Discriminator(lambda value: "<mapping>" if isinstance(value, dict | BaseModel) else "<plain>")
    return Annotated[Annotated[mapping, Tag("<mapping>")] | Annotated[other, Tag("<plain>")], pick]


def groups_of(dimension: str) -> set[str]:
    """The dimension's own name and those of its groups: `a.b.c` gives `a`, `a.b` and `a.b.c`."""
    return set(accumulate(dimension.split("."), lambda group, part: f"{group}.{part}"))


def _inside_the_checkout(pattern: str) -> str:
    if pattern.startswith("/") or ".." in pattern.split("/") or not pattern.strip("./"):
        raise ValueError("should be a path inside the repository, from its root")
    return pattern


def _no_shell(value: object) -> object:
    if isinstance(value, str):
        raise ValueError("should be a list of arguments, such as [python, -m, pytest]; there is no shell")
    return value


class WrittenNumber(float):
    """A number in a suite's file that Python would spell otherwise, such as 1.10."""

    text: str


def as_word(value: object) -> object:
    """YAML reads the 4 of `[pytest, -n, 4]` as a number, and the program `true` as a boolean."""
    if isinstance(value, WrittenNumber):
        return value.text
    return str(value).lower() if isinstance(value, int | float) else value


Word = Annotated[str, Field(pattern=r"^[^\x00]*$"), BeforeValidator(as_word, json_schema_input_type=str | float | bool)]
Argv = Annotated[list[Word], Field(min_length=1), BeforeValidator(_no_shell)]
Glob = Annotated[Word, AfterValidator(_inside_the_checkout)]
