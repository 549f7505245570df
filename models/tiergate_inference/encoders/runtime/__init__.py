"""The child process that holds the models.

Another Python than the worker's may run it, so its imports are relative, and it uses nothing else of tiergate's.
"""
