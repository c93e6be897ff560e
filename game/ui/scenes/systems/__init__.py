"""The scenes for betting systems: the main screen, the editor, watching a visit and rehearsing."""
