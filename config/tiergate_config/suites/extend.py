"""Laying a suite's own keys over a built-in suite's."""

from collections.abc import Iterator
from typing import Any

from tiergate_models.errors import suggest
from tiergate_models.problems import Location, Problem
from tiergate_models.suite import MODEL_KEYS


def _named(entries: object) -> bool:
    return isinstance(entries, list) and all(isinstance(e, dict) and isinstance(e.get("name"), str) for e in entries)


def unknown_tiers(base: dict[str, Any], own: dict[str, Any]) -> Iterator[Problem]:
    """A tier with no `kind` can only be a change to an inherited one."""
    inherited = [tier["name"] for tier in base["tiers"]]
    for at, tier in enumerate(tiers if isinstance(tiers := own.get("tiers"), list) else []):
        if isinstance(tier, dict) and "kind" not in tier and "name" in tier and tier["name"] not in inherited:
            lacks = f'"{base["name"]}" has no tier "{tier["name"]}"{suggest(str(tier["name"]), inherited)}'
            yield Problem(("tiers", at, "name"), f"{lacks} (a new tier needs a `kind`)")


def _weighted(base: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """A bare number is a dimension's weight, and leaves its floor and its condition as they were."""
    return {
        name: {"weight": value} if isinstance(base.get(name), dict) and type(value) in (int, float) else value
        for name, value in own.items()
    }


def merged(base: Any, own: Any) -> Any:
    """Mappings merge by key, and tiers and judges by name. A null removes a key; anything else replaces."""
    if isinstance(base, dict) and isinstance(own, dict):
        if "model" in base and own.get("use"):  # A judge that becomes a plug-in must not take these for its arguments.
            base = {key: value for key, value in base.items() if key not in MODEL_KEYS}
        if isinstance(base.get("dimensions"), dict) and isinstance(own.get("dimensions"), dict):
            own = own | {"dimensions": _weighted(base["dimensions"], own["dimensions"])}
        both = base | {key: merged(base.get(key), value) for key, value in own.items()}
        return {key: value for key, value in both.items() if value is not None}
    if base and own and _named(base) and _named(own):
        changes, inherited = {entry["name"]: entry for entry in own}, {entry["name"] for entry in base}
        kept = [merged(entry, changes.get(entry["name"], {})) for entry in base]
        return [*kept, *(entry for entry in own if entry["name"] not in inherited)]
    return own


def own_location(loc: Location, whole: Any, own: Any) -> Location:
    """Translate a location in the merged suite to one in the suite's own file, cut off where that file lacks it."""
    for depth, part in enumerate(loc):
        own_part = part
        try:
            if isinstance(part, int) and whole is not own and _named(whole) and _named(own):
                own_part = [entry["name"] for entry in own].index(whole[part]["name"])
            whole, own = whole[part], own[own_part]
        except (LookupError, TypeError, ValueError):
            return loc[:depth]
        loc = (*loc[:depth], own_part, *loc[depth + 1 :])
    return loc
