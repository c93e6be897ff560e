"""The Casino Tour: six rooms, charms and a score on top of the casino's game.

The mode is frozen. It must keep working, but it gains no features and nothing else is built on it.
"""
