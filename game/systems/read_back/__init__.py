"""Telling a player what a system does, in plain words and dollars, by playing it on the rules engine."""
