"""From labelled items to examples that are fit to learn from, in groups that testing never splits."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tiergate_console.calibration.bounds import Groups
from tiergate_console.calibration.samples import Mask
from tiergate_console.terminal import say
from tiergate_console.training.copies import originals
from tiergate_inference.trained.texts import NoText, fingerprint, group_of, texts_of
from tiergate_models.errors import Error, suggest
from tiergate_models.item.item import Item, readable_fields

FOLDS = 5
LEAST_ITEMS, MOST_ITEMS = 20, 20_000
MOST_NAMED = 3


@dataclass(frozen=True)
class Examples:
    texts: list[list[str]]
    labels: Mask
    groups: Groups
    originals: Groups
    """For each, the position of the first that is nearly the same."""
    group_by: str | None
    group_prints: list[int]

    @property
    def distinct(self) -> Mask:
        """Near copies with one label count once in the figures."""
        first = np.unique(np.stack([self.originals, self.labels]), axis=1, return_index=True)[1]
        return np.isin(np.arange(len(self.labels)), first)


def _readable(items: Sequence[Item], reads: list[str], place: str) -> dict[int, list[str]]:
    """Each item's texts, by its position."""
    found, failures = {}, []
    for at, item in enumerate(items):
        try:
            found[at] = texts_of(item, reads)
        except NoText as error:
            failures.append(error)
    if failures and not found:
        hint = next(filter(None, (suggest(path, readable_fields(items[0]).keys() - set(reads)) for path in reads)), "")
        raise Error(f"{place}: the judge could read no item: {failures[0]}{hint or '; see --reads and --map'}")
    return found


def refuse_unfit(items: Sequence[Item], reads: list[str], group_by: str | None, place: str) -> None:
    """For what shows without labels."""
    if len(items) < LEAST_ITEMS:
        raise Error(f"{place}: training needs {LEAST_ITEMS} labelled items at least, and has {len(items)}")
    _readable(items, reads, place)
    if group_by and not any(group_of(item, group_by) for item in items):
        hint = suggest(group_by, readable_fields(items[0]))
        raise Error(f'{place}: --group-by "{group_by}": no item has that field{hint}')


def _without_conflicts(items: Sequence[Item], texts: dict[int, list[str]], reads: list[str]) -> list[int]:
    copies = defaultdict(list)
    for at, read in texts.items():
        copies[fingerprint(read)].append(at)
    conflicts = [same for same in copies.values() if len({items[at].label for at in same}) > 1]
    if conflicts:
        named = (
            " and ".join({items[at].label: items[at].id or f"item {at + 1}" for at in same}.values())
            for same in conflicts[:MOST_NAMED]
        )
        say(
            f"warning: {sum(map(len, conflicts))} items are duplicates with conflicting labels, and are left out:"
            f" {'; '.join(named)}{'; and more' * bool(conflicts[MOST_NAMED:])}. They are the same in"
            f" {', '.join(reads)}. Correct the labels, or add the field that tells them apart with --reads.",
            "yellow",
        )
    return sorted(texts.keys() - {at for same in conflicts for at in same})


def _shared_input(items: Sequence[Item]) -> str | None:
    """Answers to one question are alike, unless `input` is only a fixed phrase."""
    sizes = Counter(filter(None, (group_of(item, "input") for item in items)))
    return "input" if sizes and 1 < max(sizes.values()) <= len(items) / (2 * FOLDS) else None


def examples_from(items: Sequence[Item], reads: list[str], group_by: str | None, place: str) -> Examples:
    refuse_unfit(items, reads, group_by, place)
    if len(texts := _readable(items, reads, place)) < len(items):
        say(f"{len(items) - len(texts)} of {len(items)} items lack a field that the judge reads, and are left out")
    kept = _without_conflicts(items, texts, reads)
    items, read = [items[at] for at in kept], [texts[at] for at in kept]
    labels = np.array([item.label for item in items], dtype=bool)
    counts = f"{labels.sum()} that pass and {(~labels).sum()} that fail"
    if len(set(labels)) == 1:
        raise Error(f"{place}: all items have one label ({counts}), and a judge must see both kinds")
    if len(items) < LEAST_ITEMS or min(labels.sum(), (~labels).sum()) < FOLDS:
        raise Error(f"{place}: training needs {LEAST_ITEMS} items at least, and {FOLDS} of each label; it has {counts}")
    group_by = group_by or _shared_input(items)
    named = [group_of(item, group_by) if group_by else None for item in items]
    first = originals(read)
    keys = np.array([group or original for group, original in zip(named, first.tolist(), strict=True)], dtype=np.uint64)
    groups = np.unique(keys, return_inverse=True)[1]
    for kind, rows in (("pass", labels), ("fail", ~labels)):
        for alike, units in (("are duplicates, or nearly", first), (f'share their "{group_by}"', groups)):
            if (count := len(set(units[rows]))) < FOLDS:
                raise Error(f"{place}: the items that {kind} {alike}, so they count as {count}; testing needs {FOLDS}")
    return Examples(read, labels, groups, first, group_by, sorted(set(filter(None, named))))
