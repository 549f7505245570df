"""Connections over HTTP and to Redis, for the worker, the API and the console alike."""
