"""The board of the full casino table."""
