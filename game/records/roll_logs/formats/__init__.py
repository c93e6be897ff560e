"""Turns each kind of file into a table: plain text, sheets, workbooks and JSON."""
