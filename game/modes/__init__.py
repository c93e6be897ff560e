"""What a mode is made of: its row, its controller of play, and its words. Nothing here knows any one mode."""
