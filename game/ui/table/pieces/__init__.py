"""Chips, dice and felt."""
