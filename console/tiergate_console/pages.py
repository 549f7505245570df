"""Rendering HTML. Every value is escaped."""

from jinja2 import Environment, PackageLoader, StrictUndefined

templates = Environment(
    loader=PackageLoader("tiergate_console"), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)


def render(template: str, /, **values: object) -> str:
    return templates.get_template(template).render(values)
