"""The thing under evaluation, and how its fields are read."""
