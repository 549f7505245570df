"""Which answer a reply gives, as far as that can be told without a model."""
