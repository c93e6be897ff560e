"""The coach: exact figures from the engine, lessons and drills. It never sees the dice's RNG."""
