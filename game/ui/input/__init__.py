"""Turns events from the keyboard, the mouse and gamepads into intents, which scenes act on."""
