"""What a specialist judge reads, and the options that it takes."""

import re
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field

from tiergate_models.item.item import FieldPath
from tiergate_models.suite.sections import Section, Text

SpecialistMethod = Literal["entailment", "equivalence", "relevance"]
SPECIALIST_METHODS: tuple[str, ...] = get_args(SpecialistMethod)
SOURCES = {"entailment": "context", "equivalence": "reference", "relevance": "input"}
"""The field that each method compares the judged field with, by default."""


def _language(code: str) -> str:
    if not re.fullmatch("[a-z]{2,3}", code):
        raise ValueError(f'"{code[:40]}" is not an ISO 639 code, such as en or de')
    return code


class SpecialistOptions(Section):
    field: FieldPath
    source: FieldPath
    label: Text | None = None
    """The model's label that means yes, where its name does not show it."""
    languages: Annotated[list[Annotated[str, AfterValidator(_language)]], Field(min_length=1)] | None = None
    """Those that the model knows, by their ISO 639 codes; or `any`. A model with no head is taken to know English."""
