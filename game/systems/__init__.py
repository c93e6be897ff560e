"""Betting systems: their language, playing them, and simulating many visits to the table."""
