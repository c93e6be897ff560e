"""What the scenes run in: the window, the display, the scene base class and the scene stack."""
