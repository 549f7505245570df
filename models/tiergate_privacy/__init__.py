"""Finding personal data and secrets in text, and masking them. Nothing here does I/O."""
