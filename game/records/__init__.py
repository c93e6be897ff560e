"""The record of a game as text, sealed dice, and roll logs."""
