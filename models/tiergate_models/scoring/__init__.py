"""The scoring rules, as pure functions."""
