"""What the game is measured, checked and made with. None of it is installed."""
