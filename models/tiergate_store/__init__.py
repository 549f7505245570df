"""The record in PostgreSQL. No other package writes SQL."""
