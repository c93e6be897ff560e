"""The save: games and settings in one SQLite file."""
