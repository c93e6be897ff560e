"""The screens. The client's five are at the top: title and rules, bankroll, table, roll and game_over."""
