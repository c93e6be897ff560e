"""Drawing: the canvas, sprites, text, shapes and the theme."""
