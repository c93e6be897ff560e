"""The commands for betting systems."""
