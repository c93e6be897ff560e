"""Betting systems: their language, playing them, and what they come to over many visits."""
