"""The animation of a roll."""
