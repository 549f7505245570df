"""A `--map` that reaches into a row by JMESPath. What it selects is added to the row as one more column."""

import re
from collections.abc import Iterable
from contextlib import suppress

from jmespath.exceptions import JMESPathError

from tiergate_config.suites.fields import names_in
from tiergate_config.yaml_file import FileError
from tiergate_console.items.source import Row
from tiergate_models.item import expressions
from tiergate_models.item.replies.messages import as_written, parsed


class Selections:
    def __init__(self, columns: Iterable[str]) -> None:
        self._names: dict[str, set[str]] = {}
        for column in columns:
            with suppress(JMESPathError, ValueError, RecursionError):  # Then it can only be a column's name.
                if (tree := expressions.parsed(column))["type"] != "field":
                    self._names[column] = set(names_in(tree))
        self.made: set[str] = set()
        self.vain = {path for path in self._names if re.search(r"\[\*?\]\.", path)}
        """Projections that have found nothing yet. One with a mistyped key gives an empty list, and no error."""

    def added_to(self, row: Row) -> Row:
        """Exports often hold JSON as text, so the columns that an expression looks into are parsed."""
        selected = {}
        for path, names in self._names.items():
            if path not in row.values:
                try:
                    values = row.values | {name: parsed(row.values.get(name)) for name in names}
                    found = expressions.search(path, values)
                except (JMESPathError, ValueError) as error:
                    if any(row.values.get(name) in (None, "") for name in names):
                        continue
                    raise FileError(f"{row.place}: --map {path}: {error}") from None
                if found is not None:
                    selected[path] = as_written(found) if row.cells else found
        self.made |= selected.keys()
        self.vain -= {path for path, found in (row.values | selected).items() if found not in ([], "[]")}
        return row._replace(values=row.values | selected) if selected else row
