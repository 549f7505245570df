"""The Celery workers, and the reconciler that keeps their work from being lost."""
