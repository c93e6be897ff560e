"""The Hustle: throw honest dice, then nudge one in plain sight."""
