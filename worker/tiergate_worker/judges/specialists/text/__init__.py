"""Reading replies and contexts, before any model sees them."""
