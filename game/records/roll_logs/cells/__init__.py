"""Turns a line of text, or one field of a sheet, into cells that account for every number."""
