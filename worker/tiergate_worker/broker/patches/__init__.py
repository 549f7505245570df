"""Overrides of Celery's and kombu's private parts."""
