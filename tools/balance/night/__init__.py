"""Bots that measure whether a tournament rewards skill."""
