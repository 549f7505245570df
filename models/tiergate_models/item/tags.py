"""Tags: text by name, by which jobs are found and grouped."""

import json
import re
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from tiergate_models.api.limits import LONGEST_TAG, MAX_TAGS
from tiergate_models.item.item import Identifier, Item, fields_of

EXPORTED_FROM = "exported_from"
CHOSEN_BY = "chosen_by"
"""A key under `exported_from`, for items that were picked by their verdicts and so are no fair sample."""
_NAME = re.compile(r"\w(?:[\w. -]{0,62}\w)?")


def copied(fields: Mapping[str, Any], job_id: str) -> dict[str, Any]:
    """A job's item, marked as a copy, so that erasing the job finds it."""
    earlier = origin if isinstance(origin := fields.get(EXPORTED_FROM), dict) else {}
    return {**fields, EXPORTED_FROM: earlier | {"job_id": job_id}}


def originals_of(item: Item) -> list[str]:
    """The ids of the jobs that the item says it was made from."""
    origin = fields_of(item).get(EXPORTED_FROM)
    named = [origin.get("job_id"), origin.get("baseline_job_id")] if isinstance(origin, dict) else []
    return [each for each in named if isinstance(each, str) and re.fullmatch("[0-9a-f]{32}", each)]


def valid_name(name: str) -> str:
    if not _NAME.fullmatch(name):
        raise ValueError(f"a tag's name is up to 64 letters, digits, spaces and . _ -, not {name[:80]!r}")
    return name


def _as_text(value: Any) -> Any:
    """7 and 7.0 are one value, since files and data frames do not keep them apart."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return json.dumps(value) if isinstance(value, int | float) else value


def _without_blanks(tags: Any) -> Any:
    if not isinstance(tags, dict):
        return tags
    kept = ((name, value) for name, value in tags.items() if value not in (None, ""))
    if len(tags := dict(islice(kept, MAX_TAGS + 1))) > MAX_TAGS:  # Before each of them is given an error of its own.
        raise ValueError(f"should have at most {MAX_TAGS} tags")
    return tags


TagName = Annotated[str, AfterValidator(valid_name)]
Tags = Annotated[
    dict[TagName, Annotated[Identifier, BeforeValidator(_as_text)]],
    Field(max_length=MAX_TAGS),
    BeforeValidator(_without_blanks),
]


def _cut(tags: Any) -> Any:
    if not isinstance(tags, dict):
        return tags
    return {name: value[:LONGEST_TAG] if isinstance(value, str) else value for name, value in tags.items()}


CutTags = Annotated[Tags, BeforeValidator(_cut)]
"""Tags whose long values are cut rather than refused, for jobs whose submitter would never see the refusal."""


def name_and_value(text: str) -> tuple[str, str]:
    """From NAME:VALUE or NAME=VALUE. Raises ValueError."""
    if not (found := re.fullmatch(rf"([^:=]+)[:=]([^\x00]{{1,{LONGEST_TAG}}})", text)):
        raise ValueError(f"write a tag as NAME:VALUE, such as model:v2, not {text[:80]!r}")
    return valid_name(found[1].strip()), found[2]


def _field(fields: Mapping[str, Any], name: str) -> Any:
    value: Any = fields
    for part in [name] if name in fields else name.split("."):
        value = value.get(part) if isinstance(value, dict) else None
    return value


def _sliced(fields: Mapping[str, Any], name: str) -> Any:
    """The slice's value: the item's field, or else the tag of that name that an exported item carries."""
    if (value := _field(fields, name)) is None and isinstance(sent := _field(fields, f"{EXPORTED_FROM}.tags"), dict):
        return sent.get(name)
    return value


def tags_of(item: Item, slices: Sequence[str], sent: Mapping[str, str]) -> dict[str, str]:
    """No item is refused for its slices: a long value is cut, and a missing one gives no tag."""
    found = {}
    for name in slices:
        if (value := _as_text(_sliced(fields_of(item), name))) is not None:
            text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            found[name] = text.strip()[:LONGEST_TAG].replace("\0", "\ufffd")
    return {name: text for name, text in found.items() if text} | dict(sent)
