"""Fitting a panel to people's labels, and saying what can be promised of it. Needs the `calibrate` extra."""
