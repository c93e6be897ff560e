"""Everything that the window and the terminal show about a run, ready to draw or print."""
