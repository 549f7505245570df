"""From a file's rows to the fields of its items."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from tiergate_config.yaml_file import FileError
from tiergate_console.items import cells
from tiergate_console.items.columns import CLASS_LABEL
from tiergate_console.items.number_formats import Shown
from tiergate_console.items.source import Row
from tiergate_models.item.item import Reads
from tiergate_models.problems import Invalid


def _nest(item: dict[str, Any], name: str, value: object) -> None:
    """Store a dotted name such as `scores.nli` as nested objects, so that the same JMESPath expression finds it."""
    *parents, last = name.split(".")
    for parent in parents:
        if item.get(parent) is None:
            item[parent] = {}
        if not isinstance(item := item[parent], dict):
            raise ValueError(f'it needs "{parent}" to be an object, but that has a value of its own')
    item[last] = value


class Shape:
    def __init__(
        self,
        sources: dict[str, list[str]],
        reads: Mapping[str, Reads],
        split: Mapping[str, str],
        made: Collection[str] = (),
    ) -> None:
        """`sources` has the columns that fill each field. Those that were `made` for that are not kept."""
        self._made = made
        self._sources, self._reads, self._split = sources, reads, split
        self._labels = sources.get("label", [])
        self._notes: dict[str, str] = {}

    @property
    def notes(self) -> list[str]:
        renamed = [
            f'{field} from "{name}"' for field, names in self._sources.items() for name in names if name != field
        ]
        return [*self._notes.values(), *[f"reading {', '.join(renamed)}"] * bool(renamed)]

    def set_classes_aside(self, rows: Iterable[Row]) -> None:
        """Read the label column as `class_label` if it holds classes. A few stray words among labels count as typos."""
        if not self._labels:
            return
        kinds = Counter(cells.is_label(row.values.get(name)) for row in rows for name in self._labels)
        mostly = kinds[False] > (max(1, kinds[True] / 3) if kinds[True] else 0)
        if self._sources.get(CLASS_LABEL, mostly and self._labels) == self._labels:
            self._sources[CLASS_LABEL] = self._sources.pop("label")
            self._notes["label"] = f'"{self._labels[0]}" holds classes, and not passes and fails, so it is no label'

    def _value(self, row: Row, name: str, field: str) -> object:
        value = self._typed(row, name, field)
        if (
            isinstance(cell := row.values[name], Shown)
            and cell.rounded
            and value == cell.text
            and field in self._sources
        ):
            said = f'warning: {row.place}: "{name}" holds {cell.value:.15g}, but is read as it is shown, "{cell.text}"'
            self._notes.setdefault(f"rounded {name}", said)
        if (separator := self._split.get(field) or self._split.get(name)) and isinstance(value, str):
            return [entry.strip() for entry in value.split(separator) if entry.strip()]
        return value

    def _typed(self, row: Row, name: str, field: str) -> object:
        value = row.values[name]
        if field == "label":
            return cells.label(value)
        if row.cells:
            return cells.typed(value, field, self._reads.get(field, Reads.ANY), row.dots_group_digits)
        return None if field == "id" and value == "" else value

    def fields(self, row: Row) -> dict[str, Any]:
        # Other columns keep their own names, but a label must not stay behind where a judge could see it.
        kept = {name: name for name in row.values if name not in self._labels and name not in self._made}
        for field, names in self._sources.items():
            if len(present := [name for name in names if name in row.values]) > 1 and field not in present:
                raise FileError(f'{row.place}: both "{present[0]}" and "{present[1]}" could be {field}; rename one')
            kept.pop(field, None)
            if present:
                name = field if field in present else present[0]
                if name.casefold() == field.casefold():
                    kept.pop(name, None)
                kept[field] = name
        item: dict[str, Any] = {}
        for field, name in sorted(kept.items(), key=lambda pair: "." in pair[0]):
            try:
                if "." in field and (field in self._sources or (row.cells and field.split(".")[0] in self._reads)):
                    _nest(item, field, self._value(row, name, field))
                else:
                    item[field] = self._value(row, name, field)
            except (ValueError, Invalid) as error:
                raise FileError(f'{row.place}: "{name}": {error}') from None
        return item
