"""Jobs and runs, from their submission to their pruning."""
