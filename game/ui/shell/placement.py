"""How large a window should open on a desktop. Sizes are in the desktop's own points."""

from game.ui.render.geometry import HEIGHT, WIDTH
from game.ui.render.shapes import Size

SMALLEST = (640, 360)
_FIRST_SHARE = 2 / 3
_MOST_WIDTH, _MOST_HEIGHT = 0.96, 0.86
"""The shares of a desktop that leave room for a centred window's frame and for a task bar."""


def opening_size(kept: Size, desktop: Size) -> Size:
    """The size that was kept, or for (0, 0) about two thirds of the desktop; shrunk, if need be, to fit.

    >>> opening_size((0, 0), (3840, 2160)), opening_size((1920, 1080), (1366, 768))
    ((2560, 1440), (1174, 660))
    """
    if any(kept):
        width, height = kept[0] or WIDTH, kept[1] or HEIGHT  # An older save leaves out a usual side.
        scale = 1.0
    else:
        width, height = WIDTH, HEIGHT
        scale = max(1, _FIRST_SHARE * min(desktop[0] / WIDTH, desktop[1] / HEIGHT))
    scale = min(scale, _MOST_WIDTH * desktop[0] / width, _MOST_HEIGHT * desktop[1] / height)
    return max(SMALLEST[0], round(width * scale)), max(SMALLEST[1], round(height * scale))
