"""Small suites for tests."""

GATE = {"name": "gate", "kind": "checks", "weight": 0, "checks": [{"use": "not_empty", "field": "output"}]}
RUBRICS = {
    "sound": {"reads": ["output"], "criterion": "Is the output sound?"},
    "clear": {"reads": ["output"], "criterion": "The output is clear.", "levels": {1: "Muddled", 5: "Plain"}},
}


def panel(*judges, dimensions=("sound",), **tier):
    """A panel tier. A judge given as text is that model, under its own name."""
    listed = [{"name": judge, "model": judge} if isinstance(judge, str) else judge for judge in judges]
    return {"name": "panel", "kind": "panel", "dimensions": dict.fromkeys(dimensions, 1), "judges": listed, **tier}


def suite(*tiers, **keys):
    return {"name": "test", "critique": "never", "rubrics": RUBRICS, "tiers": list(tiers), **keys}
