"""How the built-in checks read and compare values."""
