"""`compare --judge` and `rank`: putting runs' answers before a pairwise judge."""
