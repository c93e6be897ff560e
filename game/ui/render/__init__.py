"""The renderer: the canvas, sprites and their caches, text, shapes and the theme."""
