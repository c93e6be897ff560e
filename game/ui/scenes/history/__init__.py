"""History: the list of saved games, the lifetime figures, and replays."""
