"""Bots that play the Casino Tour on its real engine: `python -m tools.balance.tour`."""
