"""Hooks, and what they are owed."""
