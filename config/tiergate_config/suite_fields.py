"""Which fields of an item a suite reads."""

from collections.abc import Iterable, Iterator
from typing import Any

import jmespath
from jmespath.exceptions import JMESPathError

from tiergate_models.change import DIFF_FIELDS, TEST_LISTS
from tiergate_models.errors import suggest
from tiergate_models.item import Item, Reads, fields_of, lacks
from tiergate_models.registry import Registry
from tiergate_models.suite import Suite


def _has(item: Item, path: str) -> bool:
    try:
        return not lacks(item, path)
    except JMESPathError:
        return False


def fields_nobody_has(suite: Suite, items: Iterable[Item]) -> list[str]:
    """A message for each field that a judge or a command reads and no item has: such a run could judge nothing."""
    judged = {name for tier, name in suite.rubric_dimensions() if name not in tier.conditions}
    lacking = {path: f'the rubric "{name}"' for name in sorted(judged) for path in suite.rubrics[name].paths.values()}
    for tier, judge in suite.specialists():
        if not set(tier.dimensions_of(judge)) <= tier.conditions.keys():
            lacking |= dict.fromkeys(tier.read_by(judge), f'the judge "{judge.name}"')
    if suite.command_tiers:
        lacking[f"not_null({', '.join(DIFF_FIELDS)})"] = "a command tier"
    present: set[str] = set()
    for item in items:
        lacking = {path: name for path, name in lacking.items() if not _has(item, path)}
        if not lacking:
            break
        present.update(name for name, value in fields_of(item).items() if value is not None)
    named = {"diff" if reader == "a command tier" else path: reader for path, reader in lacking.items()}
    return [f'{reader} reads "{path}", which no item has{suggest(path, present)}' for path, reader in named.items()]


def _paths(registry: Registry, suite: Suite) -> Iterator[tuple[str, Reads]]:
    if suite.command_tiers:
        yield from ((name, Reads.ANY) for name in DIFF_FIELDS)
    for rubric in suite.rubrics.values():
        yield from ((path, Reads.ANY) for path in rubric.paths.values())
    for panel, specialist in suite.specialists():
        yield from ((path, Reads.ANY) for path in panel.read_by(specialist))
    if any(tier.swe_bench for tier in suite.command_tiers.values()):
        yield from ((name, Reads.STRUCTURE) for name in TEST_LISTS)
    for tier in suite.tiers:
        yield from ((when, Reads.CONDITION) for when in tier.conditions.values())
        for _, check in tier.placed_checks:
            if plugin := registry.plugins.get(("check", check.use)):
                yield from plugin.paths(plugin.given(check))
        for judge in tier.all_judges:
            if judge.recorded:
                yield judge.recorded, Reads.NUMBER


def _names_in(node: dict[str, Any]) -> Iterator[str]:
    """The top-level fields in a parsed expression. Past the first child of these nodes, names are nested ones."""
    if node["type"] == "field":
        yield node["value"]
    nested = node["type"] in ("subexpression", "index_expression", "pipe") or node["type"].endswith("projection")
    for child in node["children"][: 1 if nested else None]:
        if isinstance(child, dict):
            yield from _names_in(child)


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


def fields_read(registry: Registry, suite: Suite) -> dict[str, Reads]:
    """How the suite reads each field, by its plain or dotted name. One that an expression looks into is a structure."""
    found: dict[str, Reads] = {}
    for path, reads in _paths(registry, suite):
        parsed: Any = jmespath.compile(path).parsed
        named = {} if parsed["type"] == "field" else dict.fromkeys(_names_in(parsed), Reads.STRUCTURE)
        if reads is Reads.CONDITION:
            named |= dict.fromkeys(_numbers_in(parsed), Reads.NUMBER)
        if name := _dotted(parsed):
            named[name] = Reads.STRUCTURE if reads is Reads.CONDITION else reads
        found |= {
            name: how for name, how in named.items() if found.get(name) in (None, Reads.ANY) or how is Reads.NUMBER
        }
    return found
