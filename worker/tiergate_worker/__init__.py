"""The Celery workers, which run the steps of jobs."""
