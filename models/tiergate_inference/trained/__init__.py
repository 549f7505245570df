"""A trained judge: its file, and how it reads an item. Training and the workers share this code."""
