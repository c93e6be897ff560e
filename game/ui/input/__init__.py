"""From keys, buttons and the mouse to what the player means."""
