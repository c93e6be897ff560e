"""Simulating many visits: running them on several cores, and summarizing them in figures and words."""
