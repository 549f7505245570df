"""A job's steps: which follow which, and how one is claimed, run and recorded."""
