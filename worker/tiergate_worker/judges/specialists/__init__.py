"""Judges that ask a small encoder about pairs of texts."""
