"""Deleting work on request or by age, with every copy of its text."""
