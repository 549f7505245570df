"""A file of items, read as often as needed and never held whole."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from tiergate_config.yaml_file import FileError
from tiergate_models.item import Item
from tiergate_models.json_text import parse_json
from tiergate_models.problems import Invalid, problems_in


@dataclass(frozen=True)
class ItemFile:
    path: Path

    def __iter__(self) -> Iterator[Item]:
        try:
            with self.path.open(encoding="utf-8-sig") as file:
                for number, line in enumerate(file, 1):
                    if line.strip():
                        yield self._item(number, line)
        except OSError as error:
            raise FileError(f"{self.path}: {error.strerror}") from None
        except UnicodeDecodeError:
            raise FileError(f"{self.path}: is not UTF-8 text; save it as UTF-8") from None

    def _item(self, number: int, line: str) -> Item:
        try:
            return Item.model_validate(parse_json(line))
        except json.JSONDecodeError as error:
            cause = f"is not JSON: {error.msg} at column {error.colno}"
        except ValidationError as error:
            cause = str(Invalid(problems_in(error.errors())))
        except Invalid as error:
            cause = str(error)
        raise FileError(f"{self.path}:{number}: {cause}")

    def check(self) -> int:
        """Read it all before anything is submitted, and count its items."""
        if not (count := sum(1 for _ in self)):
            raise FileError(f"{self.path}: holds no items")
        return count
