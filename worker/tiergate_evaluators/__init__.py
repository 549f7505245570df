"""The built-in checks, and the child processes in which they and a suite's plug-ins run."""
