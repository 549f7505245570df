"""The kinds of tier. Each answers the same questions about itself, so that callers need not tell them apart."""

from collections.abc import Collection
from decimal import Decimal
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import ConfigDict, Discriminator, Field, Tag, model_validator

from tiergate_models.item.expressions import allowance
from tiergate_models.item.item import ConditionPath, Item, holds
from tiergate_models.problems import Location
from tiergate_models.suite.judges import AnyJudge, Judge, PairwiseJudge
from tiergate_models.suite.panels import Calibration, EscalationPolicy
from tiergate_models.suite.sections import (
    WITH,
    Amount,
    Argv,
    CallsPlugin,
    Glob,
    Name,
    Seconds,
    Section,
    Text,
    WrittenNumber,
    by_shape,
    groups_of,
)
from tiergate_models.verdict import Score


class Dimension(Section):
    weight: Amount = 1.0
    when: ConditionPath | None = None
    min: Score | None = None
    """The floor: below it the tier fails, whatever its mean."""


if TYPE_CHECKING:
    Weight = float | Dimension
else:
    Weight = by_shape(Dimension, Amount)


def _as_written(value: object, *, only_if_inexact: bool) -> object:
    if isinstance(value, list):
        return [_as_written(entry, only_if_inexact=only_if_inexact) for entry in value]
    if isinstance(value, WrittenNumber) and not (only_if_inexact and Decimal(value.text) == Decimal(repr(value))):
        return value.text
    return value


class Check(CallsPlugin):
    use: str
    id: Name | None = None
    dimension: Name | None = None
    severity: Literal["low", "medium", "high", "critical"] = "medium"

    @model_validator(mode="before")
    @classmethod
    def _numbers_as_written(cls, given: Any) -> Any:
        """Keep numbers as the suite wrote them, so that 1.10 does not become 1.1 and no digits are lost."""
        if not isinstance(given, dict) or (use := given.get("use")) not in ("equals", "contains", "number"):
            return given

        def kept(keys: dict[str, Any]) -> dict[str, Any]:
            compared = keys.keys() & {"value", "min", "max"}
            return keys | {name: _as_written(keys[name], only_if_inexact=use == "number") for name in compared}

        return kept(given) | ({WITH: kept(given[WITH])} if isinstance(given.get(WITH), dict) else {})


class Tier(Section):
    name: Name
    kind: str
    required: bool = True
    pass_threshold: Score = 1.0
    weight: Amount = 1.0
    cost: Amount = 0.0
    timeout: Seconds = 300.0

    @property
    def weights(self) -> dict[str, float]:
        return {}

    @property
    def conditions(self) -> dict[str, str]:
        """The `when` of each dimension that has one."""
        return {}

    @property
    def floors(self) -> dict[str, float]:
        """The `min` of each dimension that has one."""
        return {}

    def floor_of(self, dimension: str) -> float:
        return 0

    def bar(self, dimension: str) -> float:
        """The score below which a dimension pulls the tier towards failing."""
        return max(self.pass_threshold, self.floor_of(dimension))

    @property
    def dimension_names(self) -> list[str]:
        return []

    @property
    def counts(self) -> bool:
        """Whether running it could decide anything."""
        return True

    @property
    def placed_checks(self) -> list[tuple[Location, Check]]:
        """Each with its place in the tier's section."""
        return []

    @property
    def placed_judges(self) -> list[tuple[Location, Judge]]:
        return []

    @property
    def all_judges(self) -> list[Judge]:
        """The escalation judge comes last."""
        return [judge for _, judge in self.placed_judges]

    def with_dimensions(self, kept: Collection[str]) -> Self:
        """The tier with only these, and without the checks and judges that have nothing left to do."""
        return self

    def for_item(self, fields: dict[str, Any]) -> Self:
        """The tier without the dimensions whose `when` does not hold for this item."""
        if not (conditions := self.conditions):
            return self
        item = Item.model_validate(fields)
        with allowance():
            held = {when: holds(item, when) for when in dict.fromkeys(conditions.values())}
        off = {name for name, when in conditions.items() if not held[when]}
        return self.with_dimensions(self.weights.keys() - off) if off else self


class WeightedTier(Tier):
    dimensions: dict[Name, Weight] = {}

    @property
    def weights(self) -> dict[str, float]:
        return {
            name: entry.weight if isinstance(entry, Dimension) else entry for name, entry in self.dimensions.items()
        }

    @property
    def conditions(self) -> dict[str, str]:
        return {name: each.when for name, each in self.dimensions.items() if isinstance(each, Dimension) and each.when}

    @property
    def floors(self) -> dict[str, float]:
        return {name: each.min for name, each in self.dimensions.items() if isinstance(each, Dimension) and each.min}

    def floor_of(self, dimension: str) -> float:
        return (entry.min or 0) if isinstance(entry := self.dimensions.get(dimension), Dimension) else 0

    @property
    def counts(self) -> bool:
        return any(self.weights.values()) or bool(self.floors)

    def with_dimensions(self, kept: Collection[str]) -> Self:
        dimensions = {name: weight for name, weight in self.dimensions.items() if name in kept}
        return self.model_copy(update={"dimensions": dimensions})


class ChecksTier(WeightedTier):
    kind: Literal["checks"]
    checks: list[Check] = Field(min_length=1)

    @property
    def dimension_names(self) -> list[str]:
        return [check.dimension for check in self.checks if check.dimension]

    @property
    def counts(self) -> bool:
        return super().counts or any(check.severity == "critical" or not self.dimensions for check in self.checks)

    @property
    def placed_checks(self) -> list[tuple[Location, Check]]:
        return [(("checks", index), check) for index, check in enumerate(self.checks)]

    def with_dimensions(self, kept: Collection[str]) -> Self:
        checks = [check for check in self.checks if check.dimension in kept]
        return super().with_dimensions(kept).model_copy(update={"checks": checks})


class PanelTier(WeightedTier):
    kind: Literal["panel"]
    pass_threshold: Score = 0.7
    dimensions: dict[Name, Weight] = Field(min_length=1)
    judges: list[AnyJudge] = Field(min_length=1, max_length=32)
    assertions: list[Check] = []
    escalation: EscalationPolicy | None = None
    calibration: Calibration | None = None

    @property
    def dimension_names(self) -> list[str]:
        return list(self.dimensions)

    @property
    def placed_checks(self) -> list[tuple[Location, Check]]:
        return [(("assertions", index), check) for index, check in enumerate(self.assertions)]

    @property
    def placed_judges(self) -> list[tuple[Location, Judge]]:
        placed: list[tuple[Location, Judge]] = [(("judges", index), judge) for index, judge in enumerate(self.judges)]
        return [*placed, (("escalation", "judge"), self.escalation.judge)] if self.escalation else placed

    @property
    def judges_pass_from(self) -> float:
        """The threshold on the judges' own scale. A suite fitted to its escalation judge keeps that apart."""
        kept = self.calibration.escalation_passes_from if self.calibration else None
        return self.pass_threshold if kept is None else kept

    def dimensions_of(self, judge: Judge) -> list[str]:
        named = set(judge.dimensions or ())
        return [each for each in self.dimensions if not named or named & groups_of(each)]

    @property
    def groups(self) -> set[str]:
        """Every name that stands for one of its dimensions."""
        return {group for name in self.dimensions for group in groups_of(name)}

    @property
    def pairwise_dimensions(self) -> list[str]:
        judges = [judge for judge in self.all_judges if isinstance(judge, PairwiseJudge)]
        return [name for name in self.dimensions if any(name in self.dimensions_of(judge) for judge in judges)]

    def read_by(self, judge: Judge) -> list[str]:
        return judge.reads(self.dimensions_of(judge))

    def with_dimensions(self, kept: Collection[str]) -> Self:
        tier = super().with_dimensions(kept)
        judges = [
            judge.model_copy(update={"dimensions": judge.dimensions and own})
            for judge in self.judges
            if (own := tier.dimensions_of(judge))
        ]
        groups = tier.groups
        assertions = [check for check in self.assertions if check.dimension is None or check.dimension in groups]
        escalation = self.escalation and self.escalation.model_copy(
            update={"judge": self.escalation.judge.model_copy(update={"dimensions": None})}
        )
        return tier.model_copy(update={"judges": judges, "assertions": assertions, "escalation": escalation})


class CommandTier(Tier):
    kind: Literal["command"]
    run: Argv
    report: Glob | None = None
    baseline: bool = False
    may_go_missing: list[Text] = []
    """Tests of the baseline that a patch may rename or remove."""
    swe_bench: bool = False

    @model_validator(mode="after")
    def _cases_need_a_report(self) -> Self:
        if (self.baseline or self.swe_bench) and not self.report:
            raise ValueError("`baseline` and `swe_bench` go by test names, so they need a `report`")
        if self.may_go_missing and not self.baseline:
            raise ValueError("`may_go_missing` excuses tests of the `baseline`, so it needs one")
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
