"""A panel with floors, and votes for it."""

from tiergate import Vote
from tiergate_models.suite import PanelTier

TIER = PanelTier(
    name="panel",
    kind="panel",
    pass_threshold=0.5,
    dimensions={"x": {"min": 0.4}, "y": {"weight": 3, "min": 0.2}, "z": {"min": 0.9, "when": "absent"}},
    judges=[{"name": name, "recorded": name, "dimensions": [name]} for name in "xyz"],
    escalation={"judge": {"name": "senior", "recorded": "senior"}},
)
APPLIED = TIER.for_item({})


def votes(x, y, sure_of_x=1.0, sure_of_y=1.0):
    return [Vote(scores={"x": x}, confidence=sure_of_x), Vote(scores={"y": y}, confidence=sure_of_y)]
