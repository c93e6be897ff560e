"""The three Classic tables, which have one wager at even money and ask "Keep playing?" after each round."""
