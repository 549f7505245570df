"""Reading files of items."""
