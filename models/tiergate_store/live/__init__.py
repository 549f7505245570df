"""Live traffic: traces that wait for their spans, and the watch on each slice's pass rate."""
