"""The pictures in docs/, taken from the real game."""
