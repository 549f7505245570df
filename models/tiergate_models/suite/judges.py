"""Who scores a panel's dimensions, by which rubrics, and how their votes were fitted."""

from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, JsonValue, model_validator

from tiergate_models.item.item import FieldPath
from tiergate_models.suite.sections import WITH, Amount, CallsPlugin, ModelName, Name, Section, Text, by_shape
from tiergate_models.suite.specialists import SPECIALIST_METHODS, SpecialistMethod
from tiergate_models.verdict import Score


def _spans_the_scale(levels: dict[int, str]) -> dict[int, str]:
    if not {1, 5} <= levels.keys() <= {1, 2, 3, 4, 5}:
        raise ValueError("levels run from 1 to 5, and must describe at least 1 and 5")
    return dict(sorted(levels.items()))


if TYPE_CHECKING:
    Fields = list[str] | dict[str, str]
else:
    Fields = by_shape(
        Annotated[dict[Name, FieldPath], Field(min_length=1)], Annotated[list[FieldPath], Field(min_length=1)]
    )

Method = Literal["logprobs", "reasoned", SpecialistMethod]
"""How a model is asked. The worker has a kind of judge for each."""
MODEL_KEYS = ("model", "fallback", "role", "method", "options")


class Rubric(Section):
    """What a dimension means to a model. Without levels, the model answers yes or no."""

    reads: Fields
    """Fields; or labels, each with an expression that selects what the judge sees under it."""
    criterion: Text
    levels: Annotated[dict[int, Text], AfterValidator(_spans_the_scale)] | None = None
    each: str | None = None
    """One of `reads`: a list whose entries are scored one at a time, and averaged. Or `turn`, for those of a chat."""

    @property
    def by_turn(self) -> bool:
        return self.each == "turn" and self.each not in self.reads

    @property
    def paths(self) -> dict[str, str]:
        """Each expression, by the label that the judge sees."""
        return self.reads if isinstance(self.reads, dict) else {path: path for path in self.reads}

    @model_validator(mode="after")
    def _each_is_read(self) -> Self:
        if self.by_turn and "messages" not in self.reads:
            raise ValueError("`each: turn` scores the turns of `messages`, which `reads` does not list")
        if self.each and not self.by_turn and self.each not in self.reads:
            raise ValueError(f'`each` is "{self.each}", which `reads` does not list')
        return self


class Judge(CallsPlugin):
    name: Name
    model: ModelName | None = None
    use: str | None = None
    recorded: FieldPath | None = None
    dimensions: Annotated[list[Name], Field(min_length=1)] | None = None
    fallback: ModelName | None = None
    role: Text | None = None
    method: Method | None = None
    options: dict[str, JsonValue] = {}
    cost: Amount = 0.0
    cost_per_token: Amount = 0.0

    @property
    def kind(self) -> str:
        """The name under which the worker looks up how it votes."""
        if self.model is None:
            return "plugin" if self.use else "recorded"
        return "rubric" if self.method in (None, "logprobs", "reasoned") else self.method

    @property
    def is_specialist(self) -> bool:
        return self.method in SPECIALIST_METHODS

    @model_validator(mode="before")
    @classmethod
    def _a_plug_in_has_no_model(cls, section: Any) -> Any:
        """A plug-in judge has no model, so keys such as `model` beside `use` become the plug-in's arguments."""
        if not (isinstance(section, dict) and section.get("use") and isinstance(nested := section.get(WITH, {}), dict)):
            return section
        theirs = {key: section[key] for key in MODEL_KEYS if section.get(key) not in (None, {})}
        if twice := sorted(theirs.keys() & nested.keys()):
            raise ValueError(f'"{twice[0]}" is given both under `{WITH}` and outside it')
        rest = {key: value for key, value in section.items() if key not in theirs}
        return rest | {WITH: nested | theirs} if theirs else section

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
    escalation_passes_from: Score | None = None
    """Set where the panel was fitted to its escalation judge: the score from which that judge's answer is a pass."""

    @property
    def against_escalation(self) -> bool:
        return self.escalation_passes_from is not None
