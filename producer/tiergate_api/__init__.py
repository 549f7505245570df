"""The HTTP API: accepts jobs and publishes them."""
