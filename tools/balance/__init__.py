"""Bots that play the two arcade modes, to measure how hard and how fair they are."""
