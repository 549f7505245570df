"""A run's or a file's answers, and the item that two of them make."""

import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from tiergate_config.suites.fields import names_in
from tiergate_console.items.files import ItemFile, ItemOptions
from tiergate_console.runs import stored, submission
from tiergate_console.runs.connection import Connection
from tiergate_console.runs.inputs import Chosen
from tiergate_evaluators.plugins.validation import how_fields_are_read
from tiergate_models.api.jobs import Run
from tiergate_models.errors import Error
from tiergate_models.item.expressions import parsed
from tiergate_models.item.item import Item, fields_of, readable_fields
from tiergate_models.item.pairs import BASELINE, BASELINE_FIELDS
from tiergate_models.item.replies.conversation import spoken
from tiergate_models.item.replies.messages import Unreadable
from tiergate_models.item.tags import EXPORTED_FROM, copied, originals_of
from tiergate_models.suite import Suite
from tiergate_reports.pairs.conclusions import Gaps
from tiergate_reports.pairs.matches import PAIR

Key = tuple[str, int]
"""An item's id, and which of its repeats this is."""
_NOT_OF_A_PAIR = ("label", BASELINE, BASELINE_FIELDS, EXPORTED_FROM)
_NOT_OF_A_QUESTION = ("id", "output", *_NOT_OF_A_PAIR)


@dataclass(frozen=True)
class Answers:
    name: str
    items: dict[Key, Item | None]
    """None where there is no output."""
    unfinished: bool = False

    @cached_property
    def same_as(self) -> dict[str, str]:
        """For an item that differs from an earlier one only in its id and its answer, that one's id."""
        first: dict[str, str] = {}
        found: dict[str, str] = {}
        for (name, _), item in self.items.items():
            if item and item.input:
                asked = {key: value for key, value in fields_of(item).items() if key not in _NOT_OF_A_QUESTION}
                found[name] = first.setdefault(json.dumps(asked, sort_keys=True), found.get(name, name))
        return {name: earlier for name, earlier in found.items() if earlier != name}


def _answers(name: str, entries: Iterable[tuple[int, int, Item, bool]], *, unfinished: bool = False) -> Answers:
    """An item without an id goes by its number."""
    found: dict[Key, Item | None] = {}
    for number, repeat, item, failed in entries:
        if (key := (item.id or f"#{number}", repeat)) in found:
            raise Error(f'{name}: the id "{key[0]}" is used twice, so its items cannot be paired')
        found[key] = None if failed or readable_fields(item).get("output") is None else item
    if not any(found.values()):
        raise Error(f"{name}: no item has an `output`; give a run, or a file of items and not of verdicts")
    return Answers(name, found, unfinished)


def of_run(connection: Connection, run: Run, name: str) -> Answers:
    def entries() -> Iterator[tuple[int, int, Item, bool]]:
        for entry in stored.entries_of(connection, run):
            index, repeat = divmod(entry["position"], run.summary.repeats)
            yield (
                index + 1,
                repeat,
                Item.model_validate(copied(entry["item"], entry["job_id"])),
                bool(entry.get("app_error")),
            )

    return _answers(name, entries(), unfinished=run.summary.submitted < run.summary.total)


def answers_in(choice: Chosen, reference: str) -> Answers:
    """`reference` is a file of items, or a run's id or name."""
    if Path(reference).is_file() or reference.endswith((".jsonl", ".json", ".csv", ".xlsx")):
        file = ItemFile(ItemOptions(Path(reference), None, {}), how_fields_are_read(choice.suite).kinds)
        return _answers(reference, ((number, 0, item, False) for number, item in enumerate(file, 1)))
    return of_run(choice.connect(), submission.find(choice.connect(), reference), reference)


def _question(item: Item) -> object:
    try:
        asked = spoken(item.input, "input")
    except Unreadable:
        return None
    return asked.split() if isinstance(asked, str) else asked


def why_unpaired(key: Key, sides: Sequence[Answers]) -> str | None:
    items = [side.items.get(key) for side in sides]
    if lacking := [side.name for side, item in zip(sides, items, strict=True) if item is None]:
        return f"{lacking[0]} has no output for it"
    first, second = (_question(item) for item in items if item)
    return None if first == second else "its `input` is not the same in both"


def fields_that_rubrics_read(suite: Suite) -> set[str]:
    paths = (path for rubric in suite.rubrics.values() for path in rubric.paths.values())
    return {name for path in paths for name in names_in(parsed(path))} - {"output", *_NOT_OF_A_PAIR}


def pair_of(key: Key, ours: Answers, theirs: Answers, read: Collection[str], gaps: Gaps) -> dict[str, Any]:
    """Each answer keeps its own version of the fields in `read`, such as its context."""
    own, other = (side.items[key] for side in (ours, theirs))
    assert own and other
    fields, others = (
        {name: value for name, value in fields_of(own).items() if name not in _NOT_OF_A_PAIR},
        fields_of(other),
    )
    differing = {name: others.get(name) for name in sorted(read) if others.get(name) != fields.get(name)}
    if isinstance(own.input, str) and isinstance(other.input, str):  # They differ in white space at most.
        differing.pop("input", None)
    baseline = others["output"] if others.get("output") is not None else other.get("output")
    jobs = zip(("job_id", "baseline_job_id"), [*originals_of(own)[:1], *originals_of(other)[:1]], strict=False)
    fields |= {EXPORTED_FROM: origin} if (origin := dict(jobs)) else {}
    names = {"item": key[0], "output": ours.name, "baseline": theirs.name, **gaps.model_dump(exclude_defaults=True)}
    names |= {"same_as": earlier} if (earlier := ours.same_as.get(key[0])) else {}
    return (
        fields | {"id": key[0], BASELINE: baseline, PAIR: names} | ({BASELINE_FIELDS: differing} if differing else {})
    )
