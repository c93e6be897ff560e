"""A game as its list of moves: the record, sealed dice and summaries."""
