"""The suite format. A default here is part of every stored version, so none may ever change."""

import hashlib
import json
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Discriminator, Field, JsonValue, Tag, model_validator

from tiergate_models.item import FieldPath
from tiergate_models.verdict import Action, Score

NAME_PATTERN = r"^\w([\w. -]{0,62}\w)?$"
Name = Annotated[str, Field(pattern=NAME_PATTERN)]
ModelName = Annotated[str, Field(pattern=r"^[A-Za-z0-9/][A-Za-z0-9_.:/@+-]{0,199}$")]
Amount = Annotated[float, Field(ge=0, le=1e9, strict=True)]
Weight = Annotated[float, Field(ge=1e-9, le=1e9, strict=True)]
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


class Rubric(Section):
    """What a dimension means to a model. Without levels, the model answers yes or no."""

    reads: list[FieldPath] = Field(min_length=1)
    criterion: Text
    levels: Annotated[dict[int, Text], AfterValidator(_spans_the_scale)] | None = None
    each: FieldPath | None = None
    """One of `reads`: a list whose entries are scored one at a time, and averaged."""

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


class Tier(Section):
    name: Name
    kind: str
    required: bool = True
    pass_threshold: Score = 1.0
    weight: Amount = 1.0
    cost: Amount = 0.0
    timeout: Seconds = 300.0


class ChecksTier(Tier):
    kind: Literal["checks"]
    dimensions: dict[Name, Weight] = {}
    checks: list[Check] = Field(min_length=1)


class PanelTier(Tier):
    kind: Literal["panel"]
    pass_threshold: Score = 0.7
    dimensions: dict[Name, Weight] = Field(min_length=1)
    judges: list[Judge] = Field(min_length=1, max_length=32)
    assertions: list[Check] = []
    escalation: EscalationPolicy | None = None

    @property
    def all_judges(self) -> list[Judge]:
        return [*self.judges, self.escalation.judge] if self.escalation else self.judges

    def dimensions_of(self, judge: Judge) -> list[str]:
        return judge.dimensions or list(self.dimensions)


class PluginTier(CallsPlugin, Tier):
    model_config = ConfigDict(extra="allow")


BUILT_IN_KINDS: dict[str, type[Tier]] = {"checks": ChecksTier, "panel": PanelTier}


def _tier_tag(tier: Any) -> str:
    kind = tier.get("kind") if isinstance(tier, dict) else getattr(tier, "kind", None)
    return kind if isinstance(kind, str) and kind in BUILT_IN_KINDS else "plugin"


AnyTier = Annotated[
    Annotated[ChecksTier, Tag("checks")] | Annotated[PanelTier, Tag("panel")] | Annotated[PluginTier, Tag("plugin")],
    Discriminator(_tier_tag),
]


class Suite(Section):
    name: Name
    description: str | None = None
    enabled: bool = True
    plugins: list[Text] = []
    pass_threshold: Score | None = None
    flag_below: dict[Name, Score] = {}
    on_fail: Action = "block"
    on_inconclusive: Action = "block"
    on_review: Action = "warn"
    deadline: Seconds | None = None
    critique: Literal["failing", "always", "never"] = "failing"
    rubrics: dict[Name, Rubric] = {}
    tiers: list[AnyTier] = Field(min_length=1, max_length=64)

    def content(self) -> dict[str, Any]:
        """What is stored and hashed. Defaults are left out, so that a new optional key changes no old version."""
        return self.model_dump(mode="json", exclude_defaults=True)

    @cached_property
    def version(self) -> str:
        return hashlib.sha256(json.dumps(self.content(), sort_keys=True).encode()).hexdigest()[:16]

    def model_judges(self) -> Iterator[tuple[PanelTier, Judge]]:
        for tier in self.tiers:
            if isinstance(tier, PanelTier):
                yield from ((tier, judge) for judge in tier.all_judges if judge.model)
