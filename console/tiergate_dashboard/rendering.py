"""Rendering HTML. Every value is escaped."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from tiergate_dashboard.chats import turns_in
from tiergate_dashboard.highlights import Stretch, around_matches, cut_at, stretches
from tiergate_models.api.jobs import cut_short
from tiergate_models.scoring.intervals import as_percent, share
from tiergate_models.scoring.panel import confidence_level
from tiergate_models.verdict import Finding

MAX_SHOWN = 20_000


class Bar(NamedTuple):
    label: str
    value: float | None


def _is_prose(value: object) -> bool:
    return all(isinstance(entry, str) for entry in (value if isinstance(value, list) else [value]))


def _readable(value: object) -> str:
    if isinstance(value, list) and _is_prose(value):
        value = "\n".join(f"• {entry}" for entry in value)
    return value if isinstance(value, str) else json.dumps(value, indent=2, ensure_ascii=False)


def _marked(value: object, findings: Sequence[Finding]) -> tuple[list[Stretch], list[Stretch]]:
    """What is shown at once, and the rest of a long text, which is folded away."""
    return cut_at(stretches(_readable(value), findings if isinstance(value, str) else ()), MAX_SHOWN)


def _amount(value: float) -> str:
    value = round(value, 9)  # As a run's summary does. A sum of floats can land just beside a rounding tie.
    return f"{value:,.0f}" if value >= 1000 else f"{value:.5g}"


def _moment(value: datetime) -> str:
    return f"{value.astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC"


_templates = Environment(
    loader=ChoiceLoader([PackageLoader("tiergate_dashboard", folder) for folder in ("templates", "static")]),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.filters |= {
    "amount": _amount,
    "level": confidence_level,
    "moment": _moment,
    "percent": as_percent,
    "score": lambda value: "" if value is None else f"{value:.2f}",
}
_templates.tests["prose"] = _is_prose
_templates.globals |= {"share": share, "marked": _marked, "turns_in": turns_in, "cut_short": cut_short}
_templates.globals["around_matches"] = around_matches


def render(template: str, /, **values: object) -> str:
    return _templates.get_template(template).render(values)
