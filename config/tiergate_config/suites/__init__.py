"""From a file to a valid suite."""
