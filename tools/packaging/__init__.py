"""Builds of the game for people without Python."""
