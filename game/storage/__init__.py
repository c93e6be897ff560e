"""The save file: games, settings and unlocks in one SQLite database."""
