"""Settings, suite loading, and the built-in suites and rubrics."""
