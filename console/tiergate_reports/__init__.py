"""Verdicts in words and as files, for the command and the dashboard alike."""
