"""The open steps, and the workers that take them."""
