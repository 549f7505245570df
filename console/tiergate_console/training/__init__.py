"""`tiergate train`: from labelled items to a stored judge."""
