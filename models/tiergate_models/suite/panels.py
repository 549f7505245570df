"""What a panel has beside its judges: rubrics, a policy for escalation, and a fit of its votes."""

from typing import TYPE_CHECKING, Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from tiergate_models.item.item import FieldPath
from tiergate_models.suite.judges import AnyJudge
from tiergate_models.suite.sections import Name, Section, Text, by_shape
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


class EscalationPolicy(Section):
    judge: AnyJudge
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
