"""Rendering HTML. Every value is escaped."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from tiergate_console.reports.marking import Stretch, stretches
from tiergate_models.scoring.intervals import as_percent, share
from tiergate_models.scoring.panel import confidence_level
from tiergate_models.verdict import Finding

MAX_SHOWN = 20_000


class Bar(NamedTuple):
    label: str
    value: float | None


def _readable(value: object) -> str:
    if isinstance(value, list) and all(isinstance(entry, str) for entry in value):
        value = "\n".join(f"• {entry}" for entry in value)
    text = value if isinstance(value, str) else json.dumps(value, indent=2, ensure_ascii=False)
    return text if len(text) <= MAX_SHOWN else f"{text[:MAX_SHOWN]}\n… and {len(text) - MAX_SHOWN:,} more characters"


def _marked(value: object, findings: Sequence[Finding]) -> list[Stretch]:
    shown = _readable(value)
    return stretches(shown, findings) if isinstance(value, str) else [Stretch(shown)]


def _amount(value: float) -> str:
    return f"{value:,.0f}" if value >= 1000 else f"{value:.4g}"


def _moment(value: datetime) -> str:
    return f"{value.astimezone(UTC):%Y-%m-%d %H:%M} UTC"


_templates = Environment(
    loader=PackageLoader("tiergate_console"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters |= {
    "amount": _amount,
    "level": confidence_level,
    "moment": _moment,
    "percent": as_percent,
    "readable": _readable,
    "score": lambda value: "" if value is None else f"{value:.2f}",
}
_templates.globals |= {"share": share, "marked": _marked}


def render(template: str, /, **values: object) -> str:
    return _templates.get_template(template).render(values)
