"""Figures that are summed from the record."""
