"""Betting systems: their figures, the editor, watching a night and rehearsing."""
