"""`craps play`: the game in a terminal."""
