"""Reading and writing plain values: JSON, numbers, dates and times."""
