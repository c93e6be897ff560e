"""The screens. The five basic ones are at the top: title and rules, bankroll, table, roll and game_over."""
