"""The menus that the title leads to, and its attract mode."""
