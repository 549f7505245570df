"""Laying a suite's own keys over a built-in suite's."""

from typing import Any

from tiergate_models.problems import Location
from tiergate_models.suite import MODEL_KEYS


def _named(entries: object) -> bool:
    return isinstance(entries, list) and all(isinstance(e, dict) and isinstance(e.get("name"), str) for e in entries)


def merged(base: Any, own: Any) -> Any:
    """Mappings merge by key, and tiers and judges by name. A null removes a key; anything else replaces."""
    if isinstance(base, dict) and isinstance(own, dict):
        if "model" in base and own.get("use"):  # A judge that becomes a plug-in must not take these for its arguments.
            base = {key: value for key, value in base.items() if key not in MODEL_KEYS}
        both = base | {key: merged(base.get(key), value) for key, value in own.items()}
        return {key: value for key, value in both.items() if value is not None}
    if isinstance(base, dict) and "min" in base and type(own) in (int, float):  # A new weight keeps the floor.
        return base | {"weight": own}
    if base and own and _named(base) and _named(own):
        changes, inherited = {entry["name"]: entry for entry in own}, {entry["name"] for entry in base}
        kept = [merged(entry, changes.get(entry["name"], {})) for entry in base]
        return [*kept, *(entry for entry in own if entry["name"] not in inherited)]
    return own


def own_location(loc: Location, whole: Any, own: Any) -> Location:
    """Where a place in the merged suite stands in the suite's own file, as far as it is there."""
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
