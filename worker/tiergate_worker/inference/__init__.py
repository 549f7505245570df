"""A judge's calls to its model: cached, retried and counted."""
