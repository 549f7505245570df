"""What pairwise verdicts add up to: a preference between two runs, or a ranking of several."""
