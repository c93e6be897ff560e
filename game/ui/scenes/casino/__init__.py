"""The full table."""
