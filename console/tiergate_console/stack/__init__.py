"""The local stack: private servers and workers, supervised for as long as a command needs them."""
