"""What the scenes of several modes share: sending commands, dialogs, the pause menu and the settings."""
