"""The suite format. A default here is part of every stored version, so none may ever change."""

import hashlib
import json
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    JsonValue,
    Tag,
    model_validator,
)

from tiergate_models.item import ConditionPath, FieldPath
from tiergate_models.verdict import Action, Score

NAME_PATTERN = r"^\w([\w. -]{0,62}\w)?$"
Name = Annotated[str, Field(pattern=NAME_PATTERN)]
ModelName = Annotated[str, Field(pattern=r"^[A-Za-z0-9/][A-Za-z0-9_.:/@+-]{0,199}$")]
Amount = Annotated[float, Field(ge=0, le=1e9, strict=True)]
Seconds = Annotated[float, Field(gt=0, le=30 * 86400, strict=True)]
Text = Annotated[str, Field(min_length=1)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class CallsPlugin(Section):
    """A section whose remaining keys are a plug-in's arguments, which the registry validates."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, JsonValue] = Field(init=False)

    @property
    def arguments(self) -> dict[str, Any]:
        return self.model_extra or {}


def _spans_the_scale(levels: dict[int, str]) -> dict[int, str]:
    if not {1, 5} <= levels.keys() <= {1, 2, 3, 4, 5}:
        raise ValueError("levels run from 1 to 5, and must describe at least 1 and 5")
    return dict(sorted(levels.items()))


def _by_shape(mapping: Any, other: Any) -> Any:
    """A union that reports only the errors of the form that was written. The tags are dropped from their places."""
    pick = Discriminator(lambda value: "<mapping>" if isinstance(value, dict | BaseModel) else "<plain>")
    return Annotated[Annotated[mapping, Tag("<mapping>")] | Annotated[other, Tag("<plain>")], pick]


class Dimension(Section):
    weight: Amount = 1.0
    when: ConditionPath | None = None


if TYPE_CHECKING:
    Reading = list[str] | dict[str, str]
    Weight = float | Dimension
else:
    Reading = _by_shape(
        Annotated[dict[Name, FieldPath], Field(min_length=1)], Annotated[list[FieldPath], Field(min_length=1)]
    )
    Weight = _by_shape(Dimension, Amount)


def covers(name: str, dimension: str) -> bool:
    """A name stands for its own dimension, and for those grouped under it by a dot."""
    return dimension == name or dimension.startswith(f"{name}.")


class Rubric(Section):
    """What a dimension means to a model. Without levels, the model answers yes or no."""

    reads: Reading
    """Fields; or labels, each with an expression that selects what the judge sees under it."""
    criterion: Text
    levels: Annotated[dict[int, Text], AfterValidator(_spans_the_scale)] | None = None
    each: str | None = None
    """One of `reads`: a list whose entries are scored one at a time, and averaged."""

    @property
    def paths(self) -> dict[str, str]:
        """Each expression, by the label that the judge sees."""
        return self.reads if isinstance(self.reads, dict) else {path: path for path in self.reads}

    @model_validator(mode="after")
    def _each_is_read(self) -> Self:
        if self.each and self.each not in self.reads:
            raise ValueError(f'`each` is "{self.each}", which `reads` does not list')
        return self


class Check(CallsPlugin):
    use: str
    id: Name | None = None
    dimension: Name | None = None
    severity: Literal["low", "medium", "high", "critical"] = "medium"


class Judge(CallsPlugin):
    name: Name
    model: ModelName | None = None
    use: str | None = None
    recorded: FieldPath | None = None
    dimensions: Annotated[list[Name], Field(min_length=1)] | None = None
    fallback: ModelName | None = None
    role: Text | None = None
    method: Literal["logprobs", "reasoned"] | None = None
    options: dict[str, JsonValue] = {}
    cost: Amount = 0.0
    cost_per_token: Amount = 0.0

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if [self.model, self.use, self.recorded].count(None) != 2:
            raise ValueError(f'judge "{self.name}" needs exactly one of model, use and recorded')
        if self.model is None and (self.fallback or self.role or self.method or self.options):
            raise ValueError(f'judge "{self.name}" has no model, so it takes no fallback, role, method or options')
        if "num_ctx" in self.options:
            raise ValueError("num_ctx would reload the model; set TIERGATE_CONTEXT_SIZE on the worker instead")
        return self


class EscalationPolicy(Section):
    judge: Judge
    min_confidence: Score = 0.6
    max_disagreement: Score = 0.3
    borderline: Score = 0.05


class Level(Section):
    """A logistic regression from votes to the probability of a pass, and how sure it must be to decide alone."""

    intercept: float
    weights: dict[Name, dict[Name, float]]
    threshold: Annotated[float, Field(ge=0.5, le=1)] | None = None


class FittedOn(Section):
    file: str
    items: int
    data: str
    setup: str
    group_by: str | None = None


class Calibration(Section):
    target: Score
    risk: Score
    fitted_on: FittedOn
    sources: dict[Name, str] = {}
    panel: Level
    escalated: Level | None = None


class Tier(Section):
    name: Name
    kind: str
    required: bool = True
    pass_threshold: Score = 1.0
    weight: Amount = 1.0
    cost: Amount = 0.0
    timeout: Seconds = 300.0


class WeightedTier(Tier):
    dimensions: dict[Name, Weight] = {}

    @property
    def weights(self) -> dict[str, float]:
        return {
            name: entry.weight if isinstance(entry, Dimension) else entry for name, entry in self.dimensions.items()
        }


class ChecksTier(WeightedTier):
    kind: Literal["checks"]
    checks: list[Check] = Field(min_length=1)


class PanelTier(WeightedTier):
    kind: Literal["panel"]
    pass_threshold: Score = 0.7
    dimensions: dict[Name, Weight] = Field(min_length=1)
    judges: list[Judge] = Field(min_length=1, max_length=32)
    assertions: list[Check] = []
    escalation: EscalationPolicy | None = None
    calibration: Calibration | None = None

    @property
    def all_judges(self) -> list[Judge]:
        return [*self.judges, self.escalation.judge] if self.escalation else self.judges

    def dimensions_of(self, judge: Judge) -> list[str]:
        return [each for each in self.dimensions if any(covers(name, each) for name in judge.dimensions or [each])]


def _inside_the_checkout(pattern: str) -> str:
    if pattern.startswith("/") or ".." in pattern.split("/") or not pattern.strip("./"):
        raise ValueError("should be a path inside the repository, from its root")
    return pattern


def _no_shell(value: object) -> object:
    if isinstance(value, str):
        raise ValueError("should be a list of arguments, such as [python, -m, pytest]; there is no shell")
    return value


def _as_word(value: object) -> object:
    """YAML reads the 4 of `[pytest, -n, 4]` as a number, and the program `true` as a boolean."""
    return str(value).lower() if isinstance(value, int | float) else value


Word = Annotated[
    str, Field(pattern=r"^[^\x00]*$"), BeforeValidator(_as_word, json_schema_input_type=str | float | bool)
]
Argv = Annotated[list[Word], Field(min_length=1), BeforeValidator(_no_shell)]
Glob = Annotated[Word, AfterValidator(_inside_the_checkout)]


class Setup(Section):
    run: list[Argv] = Field(min_length=1)
    files: list[Glob] = []
    timeout: Seconds = 1800.0

    @model_validator(mode="before")
    @classmethod
    def _short_forms(cls, value: Any) -> Any:
        """One command stands for a list of one, and the commands alone for the whole section."""
        section = value if isinstance(value, dict) else {"run": value}
        run = section.get("run")
        single = isinstance(run, str) or (isinstance(run, list) and run and not isinstance(run[0], list))
        return section | {"run": [run]} if single else section


class CommandTier(Tier):
    kind: Literal["command"]
    run: Argv
    report: Glob | None = None
    baseline: bool = False
    swe_bench: bool = False

    @model_validator(mode="after")
    def _cases_need_a_report(self) -> Self:
        if (self.baseline or self.swe_bench) and not self.report:
            raise ValueError("`baseline` and `swe_bench` go by test names, so they need a `report`")
        if self.baseline and self.swe_bench:
            raise ValueError("with `swe_bench` the item names the tests, so there is no `baseline`")
        return self


class PluginTier(CallsPlugin, Tier):
    model_config = ConfigDict(extra="allow")


BUILT_IN_KINDS: dict[str, type[Tier]] = {"checks": ChecksTier, "panel": PanelTier, "command": CommandTier}


def _tier_tag(tier: Any) -> str:
    kind = tier.get("kind") if isinstance(tier, dict) else getattr(tier, "kind", None)
    return kind if isinstance(kind, str) and kind in BUILT_IN_KINDS else "plugin"


AnyTier = Annotated[
    Annotated[ChecksTier, Tag("checks")]
    | Annotated[PanelTier, Tag("panel")]
    | Annotated[CommandTier, Tag("command")]
    | Annotated[PluginTier, Tag("plugin")],
    Discriminator(_tier_tag),
]


class Suite(Section):
    name: Name
    description: str | None = None
    enabled: bool = True
    partial: bool = False
    """Set on the version that a focused run makes."""
    plugins: list[Text] = []
    pass_threshold: Score | None = None
    flag_below: dict[Name, Score] = {}
    on_fail: Action = "block"
    on_inconclusive: Action = "block"
    on_review: Action = "warn"
    deadline: Seconds | None = None
    critique: Literal["failing", "always", "never"] = "failing"
    budget: Amount | None = None
    repo: Annotated[str, Field(pattern=r"^[^-\x00][^\x00]*$")] | None = None
    ref: Annotated[str, Field(pattern=r"^\w[\w./@+-]*$"), BeforeValidator(_as_word)] | None = None
    sandbox: bool | None = None
    setup: Setup | None = None
    env: dict[Annotated[str, Field(pattern=r"^[A-Za-z_]\w*$")], Word] = {}
    protect: list[Glob] = []
    rubrics: dict[Name, Rubric] = {}
    tiers: list[AnyTier] = Field(min_length=1, max_length=64)

    def content(self) -> dict[str, Any]:
        """What is stored and hashed. Defaults are left out, so that a new optional key changes no old version."""
        return self.model_dump(mode="json", exclude_defaults=True)

    @cached_property
    def version(self) -> str:
        return hashlib.sha256(json.dumps(self.content(), sort_keys=True).encode()).hexdigest()[:16]

    @property
    def has_commands(self) -> bool:
        return any(isinstance(tier, CommandTier) for tier in self.tiers)

    def model_judges(self) -> Iterator[tuple[PanelTier, Judge]]:
        for tier in self.tiers:
            if isinstance(tier, PanelTier):
                yield from ((tier, judge) for judge in tier.all_judges if judge.model)
