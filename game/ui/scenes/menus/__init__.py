"""The title, the rules, the settings and the pause menu."""
