"""Bots that play the arcade, to measure how fair it is to each style."""
