"""Contracts, the plug-in registry, the scoring rules and the store."""
