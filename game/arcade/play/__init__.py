"""The six-room run as a mode."""
