"""Playing a system: move by move on the plain engine, and by a fast path that gives the same results."""
