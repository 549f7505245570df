"""Format numbers, by which new suites get better defaults while stored ones keep their meaning.

The models' own defaults are those of format 1. A later format's are filled in as a suite is read.
"""

from typing import Any, Literal

Format = Literal[1, 2]
LATEST: Format = 2


def _tiers(document: dict[str, Any]) -> list[Any]:
    return tiers if isinstance(tiers := document.get("tiers"), list) else []


def format_of_a_file(document: dict[str, Any]) -> Format:
    """For a suite that names none. `calibrate` now writes one, and a fitted suite must stay as it was fitted."""
    return 1 if any(isinstance(tier, dict) and tier.get("calibration") for tier in _tiers(document)) else LATEST


def _may_take_a_baseline(tier: Any) -> bool:
    return isinstance(tier, dict) and tier.get("kind") == "command" and bool(tier.get("report"))


def with_defaults(document: Any) -> Any:
    """From format 2, a command tier with a `report` takes a baseline."""
    if not isinstance(document, dict):
        return document
    if document.get("format") in ("1", "2"):
        document = document | {"format": int(document["format"])}
    if document.get("format", 1) == 1 or not _tiers(document):
        return document
    tiers = [
        {"baseline": not tier.get("swe_bench")} | tier if _may_take_a_baseline(tier) else tier
        for tier in _tiers(document)
    ]
    return document | {"tiers": tiers}


def spelled_out(content: dict[str, Any], number: Format) -> dict[str, Any]:
    """`content` lacks the defaults of format 1. This adds those of them that its own format would change."""
    if number > 1:
        tiers = [
            tier | {"baseline": "baseline" in tier} if _may_take_a_baseline(tier) else tier for tier in _tiers(content)
        ]
        content = content | {"tiers": tiers}
    return {"format": number} | content
