"""Calling the application under test, and submitting its outputs as they arrive."""
