"""Lessons and payout drills."""
