"""The child processes that run checks and plug-ins, and the calls into them."""
