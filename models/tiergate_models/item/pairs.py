"""An item with two answers, `output` and `baseline`, of which a pairwise judge picks the better."""

from tiergate_models.item.item import Item, fields_of

BASELINE = "baseline"
BASELINE_FIELDS = "baseline_fields"
"""Those that were different for the baseline, such as the `context` that was retrieved for it."""


def sides_of(item: Item) -> tuple[Item, Item]:
    """The item with each of its answers as the only one: first `output`, and then `baseline`."""
    fields = dict(fields_of(item))
    baseline, own = fields.pop(BASELINE, None), fields.pop(BASELINE_FIELDS, None)
    other = fields | (own if isinstance(own, dict) else {}) | {"id": None, "label": None, "output": baseline}
    return Item.model_validate(fields), Item.model_validate(other)
