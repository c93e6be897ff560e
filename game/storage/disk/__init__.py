"""Keeping the save alive: opening its file, repairing it, and standing in for it."""
