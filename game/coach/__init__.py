"""The coach: exact odds, tips, advice, lessons and drills. It never sees the dice's RNG."""
