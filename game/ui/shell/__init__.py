"""The window, the frame loop and the stack of scenes. It knows no particular scene."""
