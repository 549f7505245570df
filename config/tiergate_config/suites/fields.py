"""Which fields of an item a suite reads."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice, takewhile
from typing import Any, NamedTuple

from tiergate_models.api.limits import MAX_PROBLEMS
from tiergate_models.errors import suggest
from tiergate_models.item.change import DIFF_FIELDS, TEST_LISTS
from tiergate_models.item.expressions import TooCostly, allowance, parsed
from tiergate_models.item.item import Item, Reads, holds, lacks, readable_fields
from tiergate_models.item.pairs import BASELINE, BASELINE_FIELDS
from tiergate_models.item.replies.messages import Unreadable
from tiergate_models.registry import Registry, from_field
from tiergate_models.suite import Suite, Tier, groups_of
from tiergate_models.suite.judges import EquivalenceJudge

ALLOWED_PER_ITEM = 100
_COMPARES_WITH = {"jmespath": "expression", "word_overlap": "source"}


class Reading(NamedTuple):
    """Which fields a suite reads, and how. Working this out needs its plug-ins loaded."""

    kinds: dict[str, Reads]
    """How it reads each field, by its plain or dotted name."""
    checked: dict[str, str]
    """The paths that its built-in checks read in every item, each with the check that reads it."""
    conditions: dict[str, str]
    """Its checks' own `when`s, each with its check."""


def _can_judge(item: Item, path: str) -> bool:
    try:
        return item.get(path) is not None if path == "context" else not lacks(item, path)
    except (TooCostly, Unreadable):  # Each job will say so, and the question here is only whether a field is misnamed.
        return True
    except (ValueError, TypeError, ArithmeticError, RecursionError):
        return False


def _judged(suite: Suite) -> dict[str, str]:
    panels = [(tier, tier.conditions.keys()) for tier in suite.panels.values()]
    always = [(tier, judge, set(tier.dimensions_of(judge)) - off) for tier, off in panels for judge in tier.all_judges]
    judged = {name for _, judge, names in always if judge.by_rubric for name in names}
    readers = {path: f'the rubric "{name}"' for name in sorted(judged) for path in suite.rubrics[name].paths.values()}
    for tier, judge, names in always:
        if names:
            readers |= dict.fromkeys(tier.read_by(judge), f'the judge "{judge.name}"')
    return readers


def fields_nobody_has(
    suite: Suite, checked: Mapping[str, str], items: Iterable[Item], only: str | None = None
) -> list[str]:
    """A message for each field that the suite reads and no item has: such a run could judge nothing."""
    judged, needs_a_diff = _judged(suite), bool(suite.command_tiers) and not only
    if only:
        judged, checked = ({only: readers[only]} if only in readers else {} for readers in (judged, checked))
    # An empty value, or one that lacks what a check looks for inside it, is the check's own business.
    paths_by_name = defaultdict(list)
    for path in checked:
        for name in names_in(parsed(path)):
            paths_by_name[name].append(path)
    naming = {path for paths in paths_by_name.values() for path in paths}
    checked = {path: reader for path, reader in checked.items() if path in naming}
    present: set[str] = set()
    with allowance() as allowed:
        for item in items:
            allowed.left += ALLOWED_PER_ITEM
            judged = {path: reader for path, reader in judged.items() if not _can_judge(item, path)}
            for name in readable_fields(item):
                for path in paths_by_name.pop(name, ()):
                    checked.pop(path, None)
            needs_a_diff = needs_a_diff and not any(name in item for name in DIFF_FIELDS)
            if not (judged or checked or needs_a_diff):
                return []
            given = (name for name, value in readable_fields(item).items() if value is not None)
            present.update(name for name in given if name != "raw_output")
    # If every item is empty, no field is misnamed, so let the checks fail them.
    readers = (checked if present else {}) | judged | ({"diff": "a command tier"} if needs_a_diff else {})
    return [
        f'{reader} reads "{path}", which no item has{suggest(path, present - {path})}'
        for path, reader in islice(readers.items(), MAX_PROBLEMS)
    ]


def _may_hold(item: Item, condition: str) -> bool:
    try:
        return holds(item, condition)
    except (ValueError, TypeError, ArithmeticError, RecursionError, Unreadable):  # Its job will say so.
        return True


def checks_never_made(conditions: Mapping[str, str], items: Iterable[Item]) -> list[str]:
    """A message for each check whose `when` holds for no item, as it would if it were misspelled."""
    with allowance() as allowed:
        for item in items:
            allowed.left += ALLOWED_PER_ITEM
            if not (conditions := {when: name for when, name in conditions.items() if not _may_hold(item, when)}):
                break
    return [f'the check "{name}" is never made, since `{when}` holds for no item' for when, name in conditions.items()]


def _checked(registry: Registry, tier: Tier) -> Iterator[tuple[str, str]]:
    """A condition, a plug-in or a panel's `not_empty` assertion may well be about a field's absence."""
    conditional = {group for name in tier.conditions for group in groups_of(name)}
    for place, check in tier.placed_checks:
        plugin = registry.plugins.get(("check", check.use))
        about_absence = check.dimension in conditional or (place[0], check.use) == ("assertions", "not_empty")
        if plugin and plugin.built_in and not about_absence and not plugin.condition(check):
            paths = plugin.paths(plugin.given(check) | {"offenders": None})
            yield from (
                (path, f'the check "{check.id or check.use}"') for path, how in paths if how is not Reads.CONDITION
            )


def _paths(registry: Registry, suite: Suite) -> Iterator[tuple[str, Reads]]:
    if suite.command_tiers:
        yield from ((name, Reads.ANY) for name in DIFF_FIELDS)
    for rubric in suite.rubrics.values():
        yield from ((path, Reads.ANY) for path in rubric.paths.values())
    for panel, judge in suite.model_judges():
        yield from ((path, Reads.ANY) for path in panel.read_by(judge))
    if suite.uses_swe_bench:
        yield from ((name, Reads.STRUCTURE) for name in TEST_LISTS)
    for tier in suite.tiers:
        yield from ((when, Reads.CONDITION) for when in tier.conditions.values())
        for _, check in tier.placed_checks:
            if plugin := registry.plugins.get(("check", check.use)):
                yield from plugin.paths(plugin.given(check))
                if isinstance(when := plugin.condition(check), str):
                    yield when, Reads.CONDITION
        for judge in tier.all_judges:
            if judge.recorded:
                yield judge.recorded, Reads.NUMBER


def names_in(node: dict[str, Any]) -> Iterator[str]:
    """The top-level fields in a parsed expression."""
    return (path[0] for path in _paths_in(node))


def _paths_in(node: dict[str, Any]) -> Iterator[list[str]]:
    """Each field, as the names that lead to it. Past the first child of these nodes, names are nested ones."""
    links = node["children"] if node["type"] == "subexpression" else [node]
    if names := [link["value"] for link in takewhile(lambda link: link["type"] == "field", links)]:
        yield names
        return
    nested = node["type"] in ("subexpression", "index_expression", "pipe") or node["type"].endswith("projection")
    for child in node["children"][: 1 if nested else None]:
        if isinstance(child, dict):
            yield from _paths_in(child)


def _dotted(node: dict[str, Any]) -> str | None:
    links = node["children"] if node["type"] == "subexpression" else [node]
    return ".".join(link["value"] for link in links) if all(link["type"] == "field" for link in links) else None


def _numbers_in(node: dict[str, Any]) -> Iterator[str]:
    """The fields that a condition orders, or holds equal to a number."""
    if node["type"] == "comparator":
        literals = [type(child["value"]) for child in node["children"] if child["type"] == "literal"]
        if {int, float} & set(literals) or (node["value"] not in ("eq", "ne") and not literals):
            yield from filter(None, map(_dotted, node["children"]))
    elif node["type"] in ("and_expression", "or_expression", "not_expression"):
        for child in node["children"]:
            yield from _numbers_in(child)


def _expected_at(suite: Suite) -> Iterator[str]:
    for check in (check for tier in suite.tiers for _, check in tier.placed_checks):
        yield from filter(None, map(from_field, (check.inline | check.nested).values()))


def ground_truth(suite: Suite) -> set[str]:
    """The fields from which its checks take what they expect."""
    return {name for path in _expected_at(suite) for name in names_in(parsed(path))}


def held_against(suite: Suite) -> set[str]:
    """The plain or dotted names of all that tells what a right output is, or how another was judged."""
    paths = list(_expected_at(suite))
    for tier in suite.tiers:
        given = (
            (check.inline | check.nested).get(_COMPARES_WITH.get(check.use, "")) for _, check in tier.placed_checks
        )
        paths += [path for path in given if isinstance(path, str)]
        paths += [judge.recorded for judge in tier.all_judges if judge.recorded]
    paths += [judge.options_for(()).source for _, judge in suite.specialists() if isinstance(judge, EquivalenceJudge)]
    paths += [BASELINE, BASELINE_FIELDS] * suite.is_pairwise
    paths += [rubric.paths["reference"] for rubric in suite.rubrics.values() if "reference" in rubric.paths]
    return {".".join(names) for path in paths for names in _paths_in(parsed(path))}


def fields_read(registry: Registry, suite: Suite) -> Reading:
    """A field that an expression looks into is a structure."""
    found: dict[str, Reads] = {}
    for path, reads in _paths(registry, suite):
        tree = parsed(path)
        named = {} if tree["type"] == "field" else dict.fromkeys(names_in(tree), Reads.STRUCTURE)
        if reads is Reads.CONDITION:
            named |= dict.fromkeys(_numbers_in(tree), Reads.NUMBER)
        if name := _dotted(tree):
            named[name] = Reads.STRUCTURE if reads is Reads.CONDITION else reads
        found |= {
            name: how for name, how in named.items() if found.get(name) in (None, Reads.ANY) or how is Reads.NUMBER
        }
    found = dict.fromkeys(suite.slices, Reads.ANY) | found
    if found.keys() & {"tool_calls", "tool_results", "thoughts"}:
        found.setdefault("messages", Reads.ANY)
    checked = dict(each for tier in suite.tiers for each in _checked(registry, tier))
    conditions = {
        when: check.id or check.use
        for tier in suite.tiers
        for _, check in tier.placed_checks
        if (plugin := registry.plugins.get(("check", check.use))) and isinstance(when := plugin.condition(check), str)
    }
    return Reading(found, checked, conditions)
