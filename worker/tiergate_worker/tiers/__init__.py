"""What each kind of tier does with an item."""
