"""Whether the checks, judges and tier kinds that a suite names exist, and take the arguments that it gives them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from tiergate_models.errors import suggest
from tiergate_models.item.item import FieldPath
from tiergate_models.problems import Location, Problem, problems_in
from tiergate_models.registry import Kind, Plugin, PluginError, Registry, from_field
from tiergate_models.suite import BUILT_IN_KINDS, WHEN, WITH, CallsPlugin, Judge, Suite


class Review(NamedTuple):
    problems: list[Problem]
    warnings: list[Problem]


def _calls(suite: Suite) -> Iterator[tuple[Location, Kind, str, CallsPlugin]]:
    for index, tier in enumerate(suite.tiers):
        at = ("tiers", index)
        if isinstance(tier, CallsPlugin):
            yield at, "tier", tier.kind, tier
        yield from (((*at, *place), "check", check.use, check) for place, check in tier.placed_checks)
        yield from (((*at, *place), "judge", judge.use, judge) for place, judge in tier.placed_judges if judge.use)


def _use_with(name: object) -> str:
    return f"write `{WITH}: {{{name}: ...}}`"


def _around(at: Location, section: CallsPlugin, name: str) -> Location:
    """The mapping in which this argument is written."""
    return (*at, WITH) if name in section.nested else at


def _misread(at: Location, condition: str) -> Iterator[Problem]:
    """Warn of `== true` and `== "text"`: JMESPath reads both as field names, and two missing fields are equal."""
    outside_literals = re.sub(r"'(?:[^'\\]|\\.)*'|`[^`]*`", "''", condition)
    if found := re.search(r'[=!]=\s*(?:(true|false)\b|"(\w+)")', outside_literals, re.IGNORECASE):
        meant = f"`{found[1].lower()}`, in backticks" if found[1] else f"'{found[2]}', in single quotes"
        yield Problem(at, f"{found[0].lstrip('=! ')} names a field here; for the value, write {meant}")


def _arguments(at: Location, plugin: Plugin, section: CallsPlugin) -> Iterator[Problem]:
    given, own_keys = plugin.given(section), type(section).model_fields
    for name in sorted(plugin.inline(section).keys() & section.nested.keys()):
        yield Problem((*at, WITH, name), f"is also given outside `{WITH}`")
    if clash := plugin.clash(section):
        yield Problem((*at, WHEN), clash)
    elif (when := plugin.condition(section)) is not None:
        try:
            TypeAdapter(FieldPath).validate_python(when)
        except ValidationError as error:
            yield from problems_in(error.errors(), (*at, WHEN))
        else:
            yield from _misread((*at, WHEN), when)
    taken = {name: path for name, value in given.items() if (path := from_field(value)) is not None}
    for name, path in taken.items():
        try:
            TypeAdapter(FieldPath).validate_python(path)
        except ValidationError as error:
            yield from problems_in(error.errors(), (*_around(at, section, name), name))
    try:
        plugin.arguments.model_validate(given)
    except ValidationError as error:
        for each in error.errors():
            name = str(each["loc"][0])
            if name == WITH and name in section.inline:
                yield Problem((*at, WITH), "should be a mapping of the plug-in's arguments")
            elif name in own_keys and each["type"] == "missing":
                yield Problem(at, f'the {plugin.kind} "{plugin.name}" needs its own "{name}"; {_use_with(name)}')
            # What comes from the item can be checked only against an item.
            elif name not in taken or each["type"] == "extra_forbidden":
                known = (
                    plugin.parameters
                    if name in section.nested
                    else [*plugin.parameters, *own_keys, WITH, *[WHEN] * (plugin.kind == "check")]
                )
                yield from problems_in([each], _around(at, section, name), known)


def _shared_keys(at: Location, plugin: Plugin, section: CallsPlugin) -> Iterator[Problem]:
    """Warn where one of tiergate's keys has the name of a plug-in's parameter, since either may have been meant."""
    fields = type(section).model_fields
    for name in plugin.parameters:
        written = name in fields and name in section.model_fields_set and not fields[name].is_required()
        if written and name != "use" and name not in section.nested:
            message = f'"{plugin.name}" has a parameter of this name, but does not get this value; {_use_with(name)}'
            yield Problem((*at, name), message)


def _placeholders(at: Location, plugin: Plugin, section: CallsPlugin) -> Iterator[Problem]:
    """Warn of `{{name}}` in an argument: other tools fill it in from the item, but tiergate does not."""
    for name, value in plugin.given(section).items():
        for text in value if isinstance(value, list) else [value]:
            if isinstance(text, str) and (
                found := re.search(r"\{\{\s*(?:item\.|vars\.|sample\.)?([\w.]+)\s*\}\}", text)
            ):
                message = f'"{found[0]}" is taken as it stands; for the item\'s own, write {{from_field: {found[1]}}}'
                yield Problem((*_around(at, section, name), name), message)


def review(registry: Registry, suite: Suite) -> Review:
    found = Review([], [])
    for at, kind, name, section in _calls(suite):
        try:
            plugin = registry.find(kind, name, also=BUILT_IN_KINDS if kind == "tier" else ())
        except PluginError as error:
            found.problems.append(Problem((*at, "kind" if kind == "tier" else "use"), str(error)))
        else:
            found.problems.extend(_arguments(at, plugin, section))
            found.warnings.extend([*_shared_keys(at, plugin, section), *_placeholders(at, plugin, section)])
    for index, any_tier in enumerate(suite.tiers):
        for name, when in any_tier.conditions.items():
            found.warnings.extend(_misread(("tiers", index, "dimensions", name, WHEN), when))
    for index, tier in suite.panels.items():
        for place, judge in tier.placed_judges:
            found.problems.extend(
                Problem(("tiers", index, *place, key), f"unknown key{suggest(key, Judge.model_fields)}")
                for key in (() if judge.use else judge.model_extra or ())
            )
    return found
