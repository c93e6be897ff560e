"""Drawings that any scene may use: places, characters, speech bubbles, chips and dice."""
