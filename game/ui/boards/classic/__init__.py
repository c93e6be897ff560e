"""The picture of a Classic table."""
