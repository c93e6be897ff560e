"""Boards: each draws the state of one kind of game, and animates its rolls."""
