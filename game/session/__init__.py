"""Playing, without a screen. The window and the terminal only show what happens here."""
