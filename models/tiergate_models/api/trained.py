"""Trained judges, as the API shows them."""

from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, computed_field

from tiergate_models.item.item import FieldPath
from tiergate_models.model_names import TRAINED

Share = Annotated[float, Field(ge=0, le=1)]
Path = Annotated[FieldPath, Field(max_length=1000)]
MOST_FIELDS = 8


class Figure(BaseModel):
    """With its 95% interval."""

    value: Share
    low: Share
    high: Share


class Figures(BaseModel):
    """How a judge did on items that it had not seen."""

    accuracy: Figure
    balanced_accuracy: Figure
    good_passed: Figure
    bad_failed: Figure
    baseline: Share
    """The accuracy of always giving the commoner label."""


class Training(BaseModel):
    """What a judge learnt from, and how well."""

    model_config = ConfigDict(allow_inf_nan=False)

    reads: list[Path] = Field(min_length=1, max_length=MOST_FIELDS)
    labels: str = Field(max_length=400)
    """Where they came from."""
    items: int = Field(ge=0, lt=2**31)
    passed: int = Field(ge=0, lt=2**31)
    group_by: Path | None = None
    figures: Figures


class TrainedModel(Training):
    name: str
    digest: str
    team: str
    size: int
    created_at: datetime

    @computed_field  # type: ignore[prop-decorator]
    @property
    def model(self) -> str:
        """As a suite writes it."""
        return f"{TRAINED}{self.name}@{self.digest}"
