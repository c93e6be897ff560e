"""Bots that play the Hustle on its real engine: `python -m tools.balance.hustle`."""
