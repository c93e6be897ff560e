"""The three Classic tables."""
