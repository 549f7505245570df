"""What each API process does beside answering requests."""
