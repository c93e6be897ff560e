"""The rules of a run: immutable states, and pure functions between them."""
