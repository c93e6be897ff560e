"""Draws the Hustle's table, its scoring animation and its shop cards."""
