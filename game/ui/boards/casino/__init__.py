"""The picture of the full table."""
