"""Contracts, the plug-in registry and the scoring rules."""
