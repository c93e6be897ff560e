"""The three Classic tables: one wager, and "Keep playing?"."""
