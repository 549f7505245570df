"""The built-in checks. Every module here is imported into each plug-in process."""
