"""Playing without a screen: games, saving and settings. The window and the terminal are built on this."""
