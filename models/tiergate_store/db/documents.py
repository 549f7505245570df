"""Reading back stored results and verdicts."""

import json
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from tiergate_models.text.json_text import MAX_DEPTH, no_deeper_than

Document = TypeVar("Document", bound=BaseModel)

MOST_CHARACTERS = 32 << 20
BODY_IF_ROOM = f"CASE WHEN sum(v.characters) OVER so_far - v.characters < {MOST_CHARACTERS} THEN v.body::text END"
"""The body of verdict `v`, or null once the earlier ones in the window `so_far` reach MOST_CHARACTERS."""


def read_back(kind: type[Document], text: str) -> Document:
    try:
        return kind.model_validate_json(text)
    except ValidationError:  # An earlier release could store evidence that is too deep for pydantic's parser.
        return kind.model_validate(no_deeper_than(MAX_DEPTH, json.loads(text)))
