"""Pictures of a game: felts, chips, dice, and the animation of a roll."""
