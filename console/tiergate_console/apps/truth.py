"""Keeping the ground truth from the application under test."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from tiergate_console.items.columns import CLASS_LABEL, could_fill, spelling
from tiergate_models.item.replies.messages import as_written, parsed

TRUTH = ("reference", "label", CLASS_LABEL)
_ANSWERS = ("output", *TRUTH)
_QUESTION = ("id", "input", "messages", "context")
_GIVES_AWAY = re.compile(
    r"(?:expected|groundtruth|gold(?!price|member|status|tier)|ideal(?=answer|output|response)).*"
    r"|(?:correct|reference|right|true|final|best|canonical)"
    r"(?:answer|output|response|solution|context|label|option|choice)s?"
    r"|relevant(?:ids|docs|documents|passages|chunks)|answers|answerkey|solution|references|referencetoolcalls"
    r"|(?:fail|pass)topass|testpatch|exportedfrom"
)


@lru_cache(maxsize=1024)
def _gives_away(name: str) -> bool:
    return any(could_fill(name, field) for field in _ANSWERS) or _GIVES_AWAY.fullmatch(spelling(name)) is not None


@dataclass(frozen=True)
class Blind:
    """What an application is not shown."""

    paths: Collection[str] = ()
    """The plain or dotted names of the fields that the suite holds an output against."""
    sources: Mapping[str, list[str]] | None = None
    """The file's columns that fill each field."""
    shown: Collection[str] = ()
    """What the user says that the application needs nonetheless."""

    def _hides(self, path: str, name: str) -> bool:
        filled = [field for field, columns in (self.sources or {}).items() if path in columns]
        if path in self.shown or path in _QUESTION or not set(filled).isdisjoint(self.shown):
            return False
        held_against = any(each in self.paths and each not in _QUESTION for each in (path, *filled))
        # Within an object, `target` or `label` is as likely to be part of the question.
        by_name = _gives_away(name) if path == name else _GIVES_AWAY.fullmatch(spelling(name)) is not None
        return held_against or by_name or any(field in _ANSWERS for field in filled)

    def _inside(self, value: Any, path: str) -> Any:
        if path in self.shown or (path in _QUESTION and not isinstance(value, dict)):
            return value
        if isinstance(value, list):
            return [self._inside(each, path) for each in value]
        if (inner := parsed(value)) is not value:  # A table's cell.
            return value if (left := self._inside(inner, path)) == inner else as_written(left)
        return self.visible(value, f"{path}.") if isinstance(value, dict) else value

    def visible(self, fields: Mapping[str, Any], within: str = "") -> dict[str, Any]:
        kept = (name for name in fields if not self._hides(within + name, name))
        return {name: self._inside(fields[name], within + name) for name in kept}
