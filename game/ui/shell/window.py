"""The desktop's window: its size, whether it fills the screen, and whether the player is there."""

import io
import sys
from contextlib import suppress

import pygame
from pygame import Surface

from game.session.settings import Settings
from game.ui.render.assets import drawing
from game.ui.render.geometry import HEIGHT, WIDTH, Point
from game.ui.render.shapes import Size

_NOTCH = 45
"""The most points that a Mac's own fullscreen leaves to its camera."""
_SHOWN = (
    pygame.WINDOWSHOWN,
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSIZECHANGED,
)


class Window:
    """A resizable window that opens as it was left."""

    def __init__(self, settings: Settings, fullscreen: bool = False) -> None:
        self.has_focus = self.visible = True
        self.exposed = False
        """Whether the desktop has lost the picture. Whoever paints it whole again sets this back."""
        self._settings = settings
        self._maximized, self._made_fullscreen = settings.maximized, False
        size = opening_size((settings.width, settings.height), _desktops()[0])
        self._window = pygame.Window(
            "Craps", size, resizable=True, allow_high_dpi=True, maximized=self._maximized
        )
        self._window.minimum_size = SMALLEST
        self._window.set_icon(pygame.image.load(io.BytesIO(drawing("icon").encode())))
        if fullscreen or settings.fullscreen:
            self._set_fullscreen(True)

    @property
    def surface(self) -> Surface:
        """The window's pixels. On a Retina screen there are more of them than of its points."""
        return self._window.get_surface()

    @property
    def size(self) -> Size:
        """The window's size in points."""
        return self._window.size

    @size.setter
    def size(self, size: Size) -> None:
        self._window.size = size

    @property
    def fullscreen(self) -> bool:
        """Whether it fills the screen, by our doing or by a Mac's green button, of which SDL says nothing."""
        return self._made_fullscreen or (sys.platform == "darwin" and self._covers_a_desktop())

    @property
    def watched(self) -> bool:
        """Whether the window can be seen and has the focus."""
        return self.visible and self.has_focus

    def to_pixels(self, point: tuple[int, int]) -> Point:
        """The middle of a point of the mouse, on the surface."""
        (width, height), surface = self.size, self.surface
        return (point[0] + 0.5) * surface.width / width, (point[1] + 0.5) * surface.height / height

    def take(self, event: pygame.Event) -> None:
        """Update the window's state from a pygame event."""
        if getattr(event, "window", self._window) is not self._window:
            return
        if event.type == pygame.WINDOWMAXIMIZED or (event.type == pygame.WINDOWRESTORED and self.visible):
            self._maximized = event.type == pygame.WINDOWMAXIMIZED
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self.has_focus = event.type == pygame.WINDOWFOCUSGAINED
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self.visible = False
        elif event.type in _SHOWN:
            self.visible = self.exposed = True

    def show(self) -> None:
        """Put the surface on the screen."""
        self._window.flip()

    def toggle_fullscreen(self) -> None:
        """Switch between the window and the whole screen, and keep the choice."""
        wanted = not self.fullscreen
        if self.fullscreen and not self._made_fullscreen:
            self._set_fullscreen(True)  # SDL leaves only a fullscreen that it knows of.
        self._set_fullscreen(wanted)
        self._settings.fullscreen = self._made_fullscreen

    def remember(self) -> None:
        """Save the window's state for the next launch, and its size unless it is maximized."""
        if self.visible and not self.fullscreen:
            self._settings.maximized = self._maximized
            if not self._maximized:
                self._settings.width, self._settings.height = self.size

    def close(self) -> None:
        """Take the window off the desktop."""
        self._window.destroy()

    def _set_fullscreen(self, on: bool) -> None:
        with suppress(pygame.error):
            if on:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
            self._made_fullscreen = on

    def _covers_a_desktop(self) -> bool:
        width, height = self.size
        return any(width == w and 0 <= h - height <= _NOTCH for w, h in _desktops())


def _desktops() -> list[Size]:
    """The size of each screen. SDL's dummy driver has none, so there any window fits."""
    return [(4320, 4320)] if pygame.display.get_driver() == "dummy" else pygame.display.get_desktop_sizes()


SMALLEST = (640, 360)
_FIRST_SHARE = 2 / 3
_MOST_WIDTH, _MOST_HEIGHT = 0.96, 0.86
"""The shares of a desktop that leave room for a centered window's frame and for a task bar."""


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
