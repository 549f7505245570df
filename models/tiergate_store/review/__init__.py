"""People's labels, and who is labelling what."""
