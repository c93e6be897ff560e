"""The Hustle as a mode: its row, options, progress, conduct and words."""
