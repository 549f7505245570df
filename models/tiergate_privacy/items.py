"""An item with its personal data and secrets masked, for a suite that asks for that."""

from tiergate_models.item.item import Item, fields_of
from tiergate_models.suite import Suite
from tiergate_privacy.masking import ItemMasker, Numbering

_AS_THEY_ARE = ("id", "label")


def _masker_for(suite: Suite, item: Item, number: Numbering | None) -> ItemMasker:
    """What the suite's checks allow stays, since they could not tell it from anything else under a mask."""
    checks = (check for tier in suite.tiers for _, check in tier.placed_checks if check.use in ("no_pii", "no_secrets"))
    allowed = ((check.inline | check.nested).get("allow") for check in checks)
    kept = (value for each in allowed for value in (each if isinstance(each, list) else [each]))
    return ItemMasker(fields_of(item), kept, number)


def masked_item(suite: Suite, item: Item, number: Numbering | None = None) -> Item:
    masker, fields = _masker_for(suite, item, number), fields_of(item)
    return Item.model_validate(
        {name: v if name in _AS_THEY_ARE else masker.value(v, name) for name, v in fields.items()}
    )


def to_be_stored(suite: Suite, item: Item) -> Item:
    return masked_item(suite, item) if suite.mask == "stored" else item
