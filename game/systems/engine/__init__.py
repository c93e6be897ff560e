"""Playing one visit of a system: move by move, or by a cached fast path with the same results."""
