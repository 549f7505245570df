"""Reading back a stored result or verdict."""

import json
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from tiergate_models.json_text import MAX_DEPTH, no_deeper_than

Document = TypeVar("Document", bound=BaseModel)


def read_back(kind: type[Document], text: str) -> Document:
    try:
        return kind.model_validate_json(text)
    except ValidationError:  # An earlier release could store evidence that is too deep for pydantic's parser.
        return kind.model_validate(no_deeper_than(MAX_DEPTH, json.loads(text)))
