"""Trained judges. Each is one row, so it is stored whole or not at all."""
