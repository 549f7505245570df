"""How a judge arrives at a vote."""
