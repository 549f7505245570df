"""The servers of language models."""
