"""Everything that knows Celery or Redis: the messages that carry steps, and the reconciler that restores lost ones."""
